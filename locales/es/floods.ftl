too-many-taps = Vas muy rápido para mí. Espera un minuto y vuelve a tocar.

too-many-taps = Está rápido demais para mim. Espere um minuto e toque de novo.

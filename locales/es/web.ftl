web-bad-address = Eso no es una dirección web. Debe empezar por http:// o https://.
web-not-public = Esa dirección no está en la internet pública. Quien administra el bot puede permitir su host en WEB_PRIVATE_HOSTS.
web-unreachable = No se pudo conectar con el sitio.
web-certificate = No se pudo verificar el certificado del sitio.
web-slow = El sitio no terminó de responder en { $seconds } segundos.
web-status = El sitio respondió con el error { $status }.
web-redirects = El sitio redirigió más de { $most } veces.
web-too-large = Lo que hay en esa dirección pasa de { $megabytes } MB.
web-cut-off = La respuesta del sitio llegó cortada o dañada.

tool-not-asked-for = No se cambió nada: esa petición pudo venir de una página o un reenvío. Si la quieres, pídela en un mensaje tuyo.
web-not-given = Solo se puede abrir una dirección que haya dado una persona, la automatización o un resultado, tal como se dio. Pide la dirección.
web-not-text = Eso no es texto. Solo se pueden leer páginas, feeds, JSON y texto plano.
web-wrong-encoding = La página no es UTF-8 y no indica su codificación real. Prueba con otra, o copia su texto en el chat.
web-no-text = La página no tiene texto. Quizá necesite un navegador que ejecute sus scripts.
web-unreadable = La página es demasiado compleja para leerla.
tool-read-enough = Esta ejecución ya leyó todo lo permitido. Responde con lo que tienes.

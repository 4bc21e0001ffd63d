pencil-control = Grafomotricidad
handwriting = Escritura

down = Líneas verticales
across = Líneas horizontales
waves = Ondas
bumps = Arcos
slants = Líneas inclinadas
zigzags = Zigzags
steps = Escaleras
loops = Bucles
spirals = Espirales
instruction = Traza una línea desde cada flecha hasta su estrella. No te salgas del camino blanco.

write-word = Escribe «{ $word }»
write-one-stroke = Empieza en el punto 1 y sigue la flecha.
write-instruction = Empieza en el punto 1 y sigue la flecha. Después, ve al siguiente punto.

roads-described = Caminos para seguir con el lápiz: { $count }.
writing-described = Las letras de «{ $word }», como caminos para seguir con el lápiz.

pencil-control = Pregrafismo
handwriting = Scrittura

down = Linee verticali
across = Linee orizzontali
waves = Onde
bumps = Archetti
slants = Linee oblique
zigzags = Zigzag
steps = Gradini
loops = Riccioli
spirals = Spirali
instruction = Traccia una linea da ogni freccia alla sua stella. Resta sulla strada bianca.

write-word = Scrivi «{ $word }»
write-one-stroke = Parti dal pallino 1 e segui la freccia.
write-instruction = Parti dal pallino 1 e segui la freccia. Poi vai al pallino successivo.

roads-described = Percorsi da seguire con la matita: { $count }.
writing-described = Le lettere di «{ $word }», come percorsi da seguire con la matita.

pencil-control = Graphisme
handwriting = Écriture

down = Les traits verticaux
across = Les traits horizontaux
waves = Les vagues
bumps = Les petits ponts
slants = Les traits obliques
zigzags = Les zigzags
steps = Les escaliers
loops = Les boucles
spirals = Les spirales
instruction = Trace un trait de chaque flèche jusqu’à son étoile. Reste sur le chemin blanc.

write-word = Écris « { $word } »
write-one-stroke = Pars du point 1 et suis la flèche.
write-instruction = Pars du point 1 et suis la flèche. Va ensuite au point suivant.

roads-described = Chemins à suivre au crayon : { $count }.
writing-described = Les lettres de « { $word } », sous forme de chemins à suivre au crayon.

### French.

own-name = Français
other-names = { "" }
direction = left-to-right
alphabet = English

between-sentences = { " " }
between-items = { ", " }
between-long-items = { "; " }
comma = { ", " }

maze = Labyrinthe
mazes = Labyrinthes
tile-puzzle = Énigme de tuiles
daily = Labyrinthe du jour
key = Corrigé
keys = Corrigés
hint = Indice
name = Nom
date = Date
start = Départ
finish = Arrivée
sheet = Fiche
set = Lot
round = Série
part = Partie
solution = Solution
solutions = Solutions
contents = Sommaire
solution-on-page = Solution page #
belongs-to = Ce livre appartient à
ages = Âge
large-print = Gros caractères
certificate = Diplôme
for-finishing = Bravo ! Tu as terminé le livre
awarded-to = Décerné à
signed = Signature
to-finish = Trace un chemin du départ à l’arrivée sans traverser de mur.
to-star = Trace un chemin du départ à l’étoile sans traverser de mur.
to-picture = Trace un chemin d’une image à l’autre sans traverser de mur.
from-dot = Pars du point et trouve la sortie.
dot-to-star = Pars du point et rejoins une étoile.
along-the-road = Suis la route de la flèche jusqu’à l’étoile.
bridges = Tu peux passer sous les ponts.
par = Le par est de # : chaque trajet d’un carrefour au suivant compte un coup.
dead-ends = Ombré : impasses
some-dead-ends = Quelques impasses
shortest-route = En pointillé : un plus court chemin
par-route = En pointillé : un chemin en un minimum de coups
last-stretch = La fin du chemin
bottleneck = Tout chemin passe ici

level-starter = Débutant
level-easy = Facile
level-medium = Moyen
level-tricky = Corsé
level-hard = Difficile
level-expert = Expert
level-master = Maître

word-maze = Le labyrinthe « { $word } »

mazes-counted =
    { $count ->
        [one] labyrinthe
       *[other] labyrinthes
    }

full-date = { $day ->
        [1] 1er
       *[other] { $day }
    } { $month } { $year }
weekday-and-date = { $weekday } { $date }
monday = lundi
tuesday = mardi
wednesday = mercredi
thursday = jeudi
friday = vendredi
saturday = samedi
sunday = dimanche
january = janvier
february = février
march = mars
april = avril
may = mai
june = juin
july = juillet
august = août
september = septembre
october = octobre
november = novembre
december = décembre

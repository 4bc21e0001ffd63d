### Italian.

own-name = Italiano
other-names = { "" }
direction = left-to-right
alphabet = Italian

between-sentences = { " " }
between-items = { ", " }
between-long-items = { "; " }
comma = { ", " }

maze = Labirinto
mazes = Labirinti
tile-puzzle = Puzzle a tessere
daily = Labirinto del giorno
key = Soluzione
keys = Soluzioni
hint = Aiuto
name = Nome
date = Data
start = Partenza
finish = Arrivo
sheet = Scheda
set = Serie
round = Turno
part = Parte
solution = Soluzione
solutions = Soluzioni
contents = Indice
solution-on-page = Soluzione a pagina #
belongs-to = Questo libro è di
ages = Età
large-print = Caratteri grandi
certificate = Diploma
for-finishing = Complimenti! Hai completato il libro
awarded-to = Conferito a
signed = Firma
to-finish = Vai dalla partenza all’arrivo senza attraversare i muri.
to-star = Vai dalla partenza alla stella senza attraversare i muri.
to-picture = Unisci i due disegni con una linea senza attraversare i muri.
from-dot = Parti dal pallino e trova l’uscita.
dot-to-star = Parti dal pallino e raggiungi una stella.
along-the-road = Segui la strada dalla freccia alla stella.
bridges = Puoi passare sotto i ponti.
par = Mosse necessarie: #. Ogni tratto tra due incroci è una mossa.
dead-ends = Zone colorate: vicoli ciechi
some-dead-ends = Alcuni vicoli ciechi
shortest-route = Puntini: il percorso più breve
par-route = Puntini: il percorso con meno mosse
last-stretch = L’ultimo tratto
bottleneck = Ogni percorso passa di qui

level-starter = Iniziale
level-easy = Facile
level-medium = Medio
level-tricky = Impegnativo
level-hard = Difficile
level-expert = Esperto
level-master = Maestro

word-maze = Il labirinto «{ $word }»

mazes-counted =
    { $count ->
        [one] labirinto
       *[other] labirinti
    }

full-date = { $day } { $month } { $year }
weekday-and-date = { $weekday } { $date }
monday = lunedì
tuesday = martedì
wednesday = mercoledì
thursday = giovedì
friday = venerdì
saturday = sabato
sunday = domenica
january = gennaio
february = febbraio
march = marzo
april = aprile
may = maggio
june = giugno
july = luglio
august = agosto
september = settembre
october = ottobre
november = novembre
december = dicembre

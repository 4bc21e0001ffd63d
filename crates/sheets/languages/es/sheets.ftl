### Spanish.

own-name = Español
other-names =
    Castellano
direction = left-to-right
alphabet = Spanish

between-sentences = { " " }
between-items = { ", " }
between-long-items = { "; " }
comma = { ", " }

maze = Laberinto
mazes = Laberintos
tile-puzzle = Enigma de losetas
daily = Laberinto del día
key = Solución
keys = Soluciones
hint = Pista
name = Nombre
date = Fecha
start = Inicio
finish = Meta
sheet = Hoja
set = Lote
round = Ronda
part = Parte
solution = Solución
solutions = Soluciones
contents = Índice
solution-on-page = Solución en la página #
belongs-to = Este libro es de
ages = Edad
large-print = Letra grande
certificate = Diploma
for-finishing = ¡Muy bien! Has completado el libro
awarded-to = Otorgado a
signed = Firma
to-finish = Traza un camino del inicio a la meta sin cruzar ninguna pared.
to-star = Traza un camino del inicio a la estrella sin cruzar ninguna pared.
to-picture = Traza una línea de un dibujo al otro sin cruzar ninguna pared.
from-dot = Empieza en el punto y encuentra la salida.
dot-to-star = Empieza en el punto y llega hasta una estrella.
along-the-road = Sigue el camino desde la flecha hasta la estrella.
bridges = Puedes pasar bajo los puentes.
par = El par es #: cada tramo de un cruce al siguiente es un movimiento.
dead-ends = Sombreado: caminos sin salida
some-dead-ends = Algunos caminos sin salida
shortest-route = Punteado: el camino más corto
par-route = Punteado: un camino con el mínimo de movimientos
last-stretch = El último tramo
bottleneck = Todo camino pasa por aquí

level-starter = Inicial
level-easy = Fácil
level-medium = Medio
level-tricky = Complicado
level-hard = Difícil
level-expert = Experto
level-master = Maestro

word-maze = El laberinto de «{ $word }»

mazes-counted =
    { $count ->
        [one] laberinto
       *[other] laberintos
    }

full-date = { $day } de { $month } de { $year }
weekday-and-date = { $weekday }, { $date }
monday = lunes
tuesday = martes
wednesday = miércoles
thursday = jueves
friday = viernes
saturday = sábado
sunday = domingo
january = enero
february = febrero
march = marzo
april = abril
may = mayo
june = junio
july = julio
august = agosto
september = septiembre
october = octubre
november = noviembre
december = diciembre

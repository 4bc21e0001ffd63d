### Portuguese.

own-name = Português
other-names =
    Brazilian Portuguese
direction = left-to-right
alphabet = English

between-sentences = { " " }
between-items = { ", " }
between-long-items = { "; " }
comma = { ", " }

maze = Labirinto
mazes = Labirintos
tile-puzzle = Enigma de peças
daily = Labirinto do dia
key = Solução
keys = Soluções
hint = Dica
name = Nome
date = Data
start = Início
finish = Chegada
sheet = Folha
set = Conjunto
round = Série
part = Parte
solution = Solução
solutions = Soluções
contents = Índice
solution-on-page = Solução na página #
belongs-to = Este livro pertence a
ages = Idade
large-print = Letra grande
certificate = Diploma
for-finishing = Muito bem! Chegaste ao fim do livro
awarded-to = Atribuído a
signed = Assinatura
to-finish = Traça um caminho do início à chegada sem atravessar paredes.
to-star = Traça um caminho do início à estrela sem atravessar paredes.
to-picture = Traça uma linha de um desenho ao outro sem atravessar paredes.
from-dot = Começa no ponto e encontra a saída.
dot-to-star = Começa no ponto e chega a uma estrela.
along-the-road = Segue a estrada desde a seta até à estrela.
bridges = Podes passar sob as pontes.
par = O par é #: cada troço de um cruzamento ao seguinte é uma jogada.
dead-ends = Sombreado: becos sem saída
some-dead-ends = Alguns becos sem saída
shortest-route = Pontilhado: o caminho mais curto
par-route = Pontilhado: um caminho com o mínimo de jogadas
last-stretch = O último troço
bottleneck = Todos os caminhos passam aqui

level-starter = Inicial
level-easy = Fácil
level-medium = Médio
level-tricky = Complicado
level-hard = Difícil
level-expert = Perito
level-master = Mestre

word-maze = O labirinto «{ $word }»

mazes-counted =
    { $count ->
        [1] labirinto
       *[other] labirintos
    }

full-date = { $day } de { $month } de { $year }
weekday-and-date = { $weekday }, { $date }
monday = segunda-feira
tuesday = terça-feira
wednesday = quarta-feira
thursday = quinta-feira
friday = sexta-feira
saturday = sábado
sunday = domingo
january = janeiro
february = fevereiro
march = março
april = abril
may = maio
june = junho
july = julho
august = agosto
september = setembro
october = outubro
november = novembro
december = dezembro

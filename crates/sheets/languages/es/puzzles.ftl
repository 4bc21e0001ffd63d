hidden-pictures = Dibujos ocultos
rule-mazes = Laberintos con una regla
coding = Programación

reveal = ¿Qué se esconde?
    .instruction = Busca el camino del Inicio a la Meta. Después, colorea todas sus casillas.
    .answer = Veo:

jump = Saltos con números
    .instruction = Salta tantas casillas como diga el número: arriba, abajo, a la izquierda o a la derecha. Cae en la estrella.
    .example = El ejemplo va 3 a la derecha, 1 abajo y 2 a la izquierda. Solo cuenta la casilla en la que caes.
arrows = Sigue las flechas
    .instruction = Avanza las casillas que quieras hacia donde apunta tu flecha. Cae en la estrella.
    .example = El ejemplo avanza 3 casillas, luego 1 y luego 2. Solo cuenta la casilla en la que caes.
no-left = Sin girar a la izquierda
    .instruction = Lleva el coche a la estrella. No gires nunca a la izquierda, ni en las curvas, ni des media vuelta.
    .example = Cada movimiento acaba en el punto siguiente o en la estrella. En el ejemplo, tres giros a la derecha valen por uno a la izquierda.
shapes = Círculo, cuadrado, triángulo
    .instruction = Llega a la estrella pasando por un círculo, luego un cuadrado y luego un triángulo, una y otra vez.
    .example = El ejemplo pasa por un círculo, un cuadrado, un triángulo y un círculo. Puedes volver a un mismo punto.
moves = El camino más corto tiene { $count } movimientos.

follow = Sigue el programa
    .instruction = Mueve el robot como dice el programa. Rodea el dibujo en el que se para.
write = Escribe el programa
    .instruction = Lleva el robot a la estrella sin chocar con las paredes. Dibuja una instrucción en cada recuadro.
debug = Encuentra el error
    .instruction = El robot debe pararse en la estrella sin chocar con las paredes, pero una instrucción está mal. Rodéala y dibuja debajo la correcta.
    .answer = En el recuadro { $number } va:
repeat = Usa un bucle
    .instruction = Lleva el robot a la estrella sin chocar con las paredes. Dibuja una instrucción en cada recuadro y escribe un número en el círculo.
    .example = Un bucle repite las instrucciones que tiene dentro. Este ejecuta sus dos instrucciones 3 veces.

arrow-commands = Cada flecha mueve el robot una casilla.
forward = avanza
    .meaning = Avanza una casilla.
turn-left = gira a la izquierda
    .meaning = Gira a la izquierda, sin avanzar.
turn-right = gira a la derecha
    .meaning = Gira a la derecha, sin avanzar.

mixes-left-and-right = Confundió izquierda y derecha
counts-the-start = Contó el inicio como un paso
stops-early = Se saltó la última instrucción
steps-on-a-turn = Avanzó un paso en cada giro
turns-as-the-reader = Usó su izquierda y su derecha, no las del robot

rule-described = Un laberinto con una regla.
rows = Sus filas son: { $rows }.
grid-described = Un robot en una cuadrícula de { $side } por { $side } casillas.
program-described = El programa: { $program }.
empty-box = un recuadro vacío

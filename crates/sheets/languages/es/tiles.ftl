goal-title = Tu objetivo
first-goal = Primero, consigue que { counted-tokens } estén sobre triángulos a la vez.
second-goal = Después, lleva { counted-tokens } a los cuadrados. Cualquier ficha puede usar cualquier triángulo o cuadrado. Hay una sola forma de lograrlo, en { counted-moves }.
set-up-title = Preparación
set-up = Recorta las piezas. Coloca la loseta 1 con su flecha N apuntando en sentido contrario a ti: ese es el norte. Pon cada ficha en su letra y el marcador en Escalera. Deja las demás losetas en orden. Puedes mirarlas cuando quieras.
rules-title = Cómo se juega
rules =
    Las acciones se repiten siempre en este orden: Escalera, Norte, Este, Buscar, Sur, Oeste. Para cada una, elige una ficha que la haga y luego avanza el marcador.
    Nunca puedes saltarte una acción. Si ninguna ficha puede hacerla, te has atascado: empieza de nuevo.
    Norte, Este, Sur y Oeste deslizan una ficha en esa dirección. Puede pasar sobre los puntos de las escaleras, y a otra loseta donde se junten dos puertas. Una puerta es un hueco en el borde de una loseta.
    Escalera requiere una ficha que esté en el punto de un extremo de una escalera.
    Buscar requiere una ficha en una casilla con lupa cuya puerta dé a un sitio vacío, y que quede una loseta por colocar. La ficha no se mueve.
    Ninguna ficha puede entrar en una casilla donde haya estado o por la que se haya deslizado cualquier ficha. Marca a lápiz, sin apretar, las casillas usadas, también las iniciales.
picture-captions =
    Deslizar: ve recto, una casilla o más. Detente donde quieras, pero nunca cruces una pared.
    Escalera: salta de un punto al otro, en cualquier sentido. Las casillas intermedias no se usan.
    Buscar: coloca la loseta siguiente puerta con puerta, con su flecha en sentido contrario a la ficha.
actions =
    Escalera
    Norte
    Este
    Buscar
    Sur
    Oeste
example-title = Una primera ronda de ejemplo
example-caption = Este es otro enigma, no el tuyo. Cada círculo muestra dónde acaba un movimiento.
climbs = Escalera: { $token } está en un punto y salta al otro extremo. Anota «{ $token }».
slides = { $way }: { $token } se desliza { counted-cells }. Anota «{ $token } { $cells }».
searches = Buscar: { $token } está en una casilla con lupa, así que la loseta 2 se coloca en su puerta. Anota «{ $token } loseta 2».
notes-title = Tus movimientos
notes = Anota cada movimiento a lápiz, una ronda por fila. Así, si te atascas, podrás volver a tu última elección.
cut-out = Para recortar
marker = marcador
tile = loseta
key-explanation = Lee la tabla fila por fila. «A 3» significa que la ficha A se desliza tres casillas, y «A loseta 2», que busca y coloca la loseta 2. En el dibujo, un círculo muestra dónde acaba un movimiento. El triángulo y el cuadrado señalan los movimientos que dejan todas las fichas sobre ellos.
pieces-description = Piezas para recortar: losetas de cuatro por cuatro casillas, y después las fichas, el marcador y el panel de acciones.
key-description = Las losetas tal como se colocan, con el recorrido de cada ficha. La tabla da los mismos movimientos.

counted-tokens = { $tokens ->
        [2] las dos fichas
       *[other] las { $tokens } fichas
    }
counted-cells = { $cells } { $cells ->
        [1] casilla
       *[other] casillas
    }
counted-moves = { $moves } { $moves ->
        [1] movimiento
       *[other] movimientos
    }

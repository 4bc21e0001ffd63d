lesson = Lección
rule = La regla
ends = La entrada se cierra detrás de ti. La meta es la última casilla del laberinto: detente en cuanto la pises.
example = Un ejemplo resuelto
when-it-works = Cuándo funciona
when-it-fails = Cuándo falla
terms-title = Vocabulario
pseudocode = Pseudocódigo

compare-title = Nueve formas de resolver un laberinto
compare-idea = Cada método se prueba en el mismo laberinto. Unos lo recorren; otros lo ven desde arriba y examinan o sombrean casillas.
results = Cómo les fue
result-columns =
    Método
    Resultado
    Trabajo
    Camino
solved = resuelto
which-to-use = Cuál usar
uses =
    En papel: el relleno de caminos sin salida. Ves todo el laberinto, y sombrear nunca te desvía.
    En un laberinto de setos: una mano en la pared si la salida está en el borde; las marcas de Trémaux, con tiza, si puede no estarlo.
    Para un robot: el relleno por inundación, que aprende las paredes al encontrarlas. Si solo tiene brújula, Pledge.
    Para un programa: la numeración en anchura es lo más sencillo. A* y los dos frentes suelen mirar menos casillas.
pencil-tips-title = Consejos para el lápiz
pencil-tips =
    Ve hacia atrás desde la meta. El camino suele verse mejor desde allí.
    En un cruce, adelántate con la vista antes de mover el lápiz.
    Busca un lugar por el que pase todo camino, y resuelve las dos mitades por separado.
    Si deja de ser divertido, baja de nivel. Otro día podrás volver a este.

left-hand = La regla de la mano izquierda
    .idea = Una forma de salir que funciona incluso a oscuras.
    .steps =
        Entra y pon la mano izquierda en la pared.
        Avanza sin levantar nunca la mano.
        En un camino sin salida, sigue la pared hasta volver a salir.
        Continúa hasta llegar a la meta.
    .works = En todo laberinto sin bucles, y en todo laberinto plano con el inicio y la meta en la pared exterior. No necesitas mapa ni memoria.
    .fails = Cuando un bucle rodea por completo la meta o el inicio. Las paredes de dentro son una isla, y tu mano no puede llegar a ella ni dejarla.
    .task = Mantén la mano izquierda en la pared.
    .legend = La línea punteada sigue la pared: entra en caminos sin salida y vuelve a salir.

right-hand = La regla de la mano derecha
    .idea = Una forma de salir que funciona incluso a oscuras.
    .steps =
        Entra y pon la mano derecha en la pared.
        Avanza sin levantar nunca la mano.
        En un camino sin salida, sigue la pared hasta volver a salir.
        Continúa hasta llegar a la meta.
    .works = En todo laberinto sin bucles, y en todo laberinto plano con el inicio y la meta en la pared exterior. No necesitas mapa ni memoria.
    .fails = Cuando un bucle rodea por completo la meta o el inicio. Las paredes de dentro son una isla, y tu mano no puede llegar a ella ni dejarla.
    .task = Mantén la mano derecha en la pared.
    .legend = La línea punteada sigue la pared: entra en caminos sin salida y vuelve a salir.

dead-end-filling = Relleno de caminos sin salida
    .idea = Sombrea todos los caminos equivocados, y quedará el bueno.
    .steps =
        Busca todos los caminos sin salida: casillas con una sola abertura. El inicio y la meta no cuentan.
        Sombrea todas esas casillas. Eso es una ronda.
        Al sombrear aparecen nuevos caminos sin salida. Sombréalos en la ronda siguiente.
        Detente cuando no quede ninguno. Ahora sigue las casillas blancas.
    .works = Siempre que veas todo el laberinto. Nunca sombrea una casilla que haga falta para llegar a la meta.
    .fails = Un bucle no tiene caminos sin salida, así que queda en blanco y aún tienes que elegir. Y no sirve desde dentro de un laberinto.
    .task = Sombrea primero los caminos sin salida.
    .legend = Cada número es la ronda en que se sombreó su casilla. La línea punteada es un camino a la meta.

tremaux = Las marcas de Trémaux
    .idea = Con una tiza puedes salir de cualquier laberinto.
    .steps =
        Un cruce es una casilla con tres o más pasillos, o el inicio. Pon un punto en la boca de un pasillo cada vez que entres en un cruce o salgas de un cruce por él.
        En un cruce nuevo, toma un pasillo sin puntos. En un camino sin salida, da media vuelta.
        Si un pasillo nuevo te lleva a un cruce que ya tenía puntos, da media vuelta.
        En otro caso, toma el pasillo con menos puntos. Nunca tomes uno con dos.
        Si puedes elegir, toma el primero en sentido horario desde arriba: arriba, derecha, abajo, izquierda.
    .works = En todo laberinto, incluso con bucles, esté donde esté la meta. Los pasillos con un punto llevan del inicio a la meta.
    .fails = Siempre halla un camino si lo hay, pero a menudo no el más corto. Tienes que poder dejar marcas.
    .task = Usa las marcas de Trémaux y prueba arriba, derecha, abajo, izquierda.
    .legend = Sombreado: recorrido. Dos puntos: camino equivocado. Un punto y la franja blanca: el camino.

pledge = La regla de Pledge
    .idea = ¿Te has perdido en el centro? Contar tus giros te saca de una isla.
    .steps =
        Empieza con la cuenta a 0 y avanza hacia arriba en la hoja.
        Cuando una pared te detenga, gira a la derecha y síguela con la mano izquierda.
        Suma 1 por cada cuarto de vuelta a la derecha. Resta 1 por cada uno a la izquierda.
        Suelta la pared solo cuando la cuenta sea 0, y vuelve a avanzar hacia arriba.
    .works = Desde cualquier lugar de un laberinto plano, si la salida está en la pared exterior. Escapa de las islas que atrapan a quien solo sigue la pared.
    .fails = Cuando la meta está dentro del laberinto. La regla te lleva a la pared exterior y te mantiene allí.
    .task = Usa la regla de Pledge.
    .legend = Las flechas muestran el recorrido. Cada número en un círculo es la cuenta tras girar allí.

bfs = Numeración en anchura
    .idea = Extiéndete desde el inicio como el agua, y ve contando.
    .steps =
        Escribe 0 en la casilla de inicio.
        Escribe 1 en cada casilla vacía a un paso de un 0, luego 2 a un paso de cada 1, y así sucesivamente.
        Detente al terminar la ronda en que la meta recibe su número.
        Vuelve desde la meta, siempre a un número una unidad menor.
    .works = En todo laberinto que veas entero. El camino que halla es siempre lo más corto posible.
    .fails = Nunca falla, pero numera casi todas las casillas, incluso las que se alejan de la meta.
    .task = Numera las casillas desde el inicio.
    .legend = Cada número indica los pasos desde el inicio. Los círculos son el camino más corto; vale cualquier otro igual de corto.

two-fronts = Dos frentes
    .idea = Numera desde los dos extremos hasta que se junten en medio.
    .steps =
        Escribe 0 en la casilla de inicio y, con otro color, 0 en la meta.
        Escribe 1 en cada casilla vacía a un paso del inicio. Luego haz lo mismo con la meta.
        Sigue con los 2, los 3, etc., un color cada vez. Detente en cuanto un color termine un número a un paso del otro.
        Desde donde se tocan, baja por los números hacia cada lado.
    .works = En todo laberinto que veas entero. Halla un camino lo más corto posible, a menudo con menos números que un solo frente.
    .fails = Tienes que saber dónde está la meta, así que no sirve a quien está dentro del laberinto.
    .task = Numera las casillas desde los dos extremos.
    .legend = Claro: pasos desde el inicio. Más oscuro: pasos desde la meta. Los círculos son el camino más corto; vale cualquier otro igual de corto.

astar = Búsqueda A*
    .idea = Mira primero donde el viaje entero podría ser más corto.
    .steps =
        La estimación de una casilla son sus pasos hasta la meta si no hubiera paredes. Su valor son sus pasos desde el inicio más su estimación. Escribe 0 + la estimación en el inicio.
        Una casilla con valor y sin sombrear está en espera. Sombrea la de menor valor. Si hay empate, toma la de menor estimación, luego la de más arriba en la hoja y luego la de más a la izquierda.
        Si no era la meta, escribe pasos + estimación en cada casilla sin sombrear a un paso de ella. La que ya tenga un valor se queda con el menor. Vuelve al punto 2.
        Vuelve desde la meta, siempre a una casilla sombreada con un paso menos.
    .works = En todo laberinto que veas entero. La estimación nunca es demasiado alta, así que el camino es siempre lo más corto posible.
    .fails = Si el camino se aleja mucho de la meta, la estimación no ayuda, y A* mira tantas casillas como la numeración en anchura.
    .task = Usa la búsqueda A*.
    .legend = Cada suma es pasos + estimación. Sombreado: examinada. Discontinuo: aún en espera. Los círculos son un camino lo más corto posible.

flood-fill = Relleno por inundación
    .idea = Así resuelve un ratón robot un laberinto que no puede ver.
    .steps =
        Supón que las únicas paredes son el borde y las de las casillas que has pisado.
        Numera cada casilla con sus pasos desde la meta.
        Pasa a un número menor: el primero en el orden arriba, derecha, abajo, izquierda. Si las paredes te cierran todos los menores, numera de nuevo.
        En la meta, numera de nuevo y baja por los números desde el inicio con el dedo. Si pasas por casillas que no has pisado, numera desde ellas y camina hasta un 0 del mismo modo. Repite hasta no pasar por ninguna.
    .works = En todo laberinto plano de cuadrados, si sabes dónde está la meta. Acaba demostrando que un camino es lo más corto posible.
    .fails = Camina mucho para hallar un camino corto, y numerar tantas veces es lento sin ordenador.
    .task = Haz de robot: usa el relleno por inundación.
    .legend = Sombreado: visitado. Paredes claras: nunca vistas. Números: pasos hasta la meta. Círculos: el camino.

bfs-program = La búsqueda en anchura como programa
    .terms =
        Frontera
          Las casillas que la búsqueda ha alcanzado, pero desde las que aún no ha seguido.
        Cola
          Una fila de espera. Cada casilla entra por detrás y sale por delante: la primera en entrar es la primera en salir.
        Heurística
          Una estimación de lo que falta. Esta búsqueda no usa ninguna, así que se extiende por igual en todas direcciones.
    .lines =
        pasos[inicio] = 0
        poner el inicio en la cola
        mientras la cola no esté vacía:
         casilla = sacar la primera de la cola
         si casilla es la meta:
          devolver pasos[casilla]
         para cada vecina a un paso de casilla:
          si vecina aún no tiene pasos:
           pasos[vecina] = pasos[casilla] + 1
           poner vecina al final de la cola
        devolver «no hay camino»
    .remark = La cola guarda la frontera. Todos los 1 salen antes que cualquier 2, así que el primer número que recibe una casilla es el menor posible.

two-fronts-program = Dos frentes como programa
    .terms =
        Búsqueda bidireccional
          El nombre técnico de una búsqueda desde los dos extremos.
        Frontera
          Las casillas que la búsqueda ha alcanzado, pero desde las que aún no ha seguido.
        Cola
          Una fila de espera. Cada casilla entra por detrás y sale por delante: la primera en entrar es la primera en salir.
        Heurística
          Una estimación de lo que falta. Esta búsqueda no la necesita: ahorra trabajo manteniendo pequeñas las dos fronteras.
    .lines =
        pasos[inicio] = 0, y poner el inicio en la cola A
        pasos[meta] = 0, y poner la meta en la cola B
        mientras ninguna cola esté vacía:
         cola = A y B por turnos
         para cada casilla que está ahora en la cola:
          sacar casilla del principio de la cola
          para cada vecina a un paso de casilla:
           si vecina se alcanzó desde el otro extremo:
            devolver pasos[casilla] + 1 + pasos[vecina]
           si vecina aún no tiene pasos:
            pasos[vecina] = pasos[casilla] + 1
            poner vecina al final de la cola
        devolver «no hay camino»
    .remark = Cada cola guarda una frontera. Se completa una ronda antes de ceder el turno al otro extremo, así que el primer camino hallado es lo más corto posible.

astar-program = La búsqueda A* como programa
    .terms =
        Frontera
          Las casillas que la búsqueda ha alcanzado, pero desde las que aún no ha seguido.
        Heurística
          Una estimación de lo que falta. Aquí son los pasos hasta la meta si no hubiera paredes.
        Admisible
          Se dice de una heurística que nunca es demasiado alta. Con ella, A* siempre halla un camino lo más corto posible.
        Cola de prioridad
          Una fila de espera de la que sale primero el menor valor, por tarde que haya llegado.
    .lines =
        pasos[inicio] = 0
        poner el inicio en la cola
        mientras la cola no esté vacía:
         casilla = sacar la de menor pasos + estimación
         si casilla es la meta:
          devolver pasos[casilla]
         para cada vecina a un paso de casilla:
          si vecina no tiene pasos, o tiene más de pasos[casilla] + 1:
           pasos[vecina] = pasos[casilla] + 1
           poner vecina en la cola
        devolver «no hay camino»
    .remark = La cola de prioridad guarda la frontera. Si todas las estimaciones fueran 0, sería una búsqueda en anchura.

question-turns-back = ¿Cuántas veces das media vuelta?
question-steps-walked = ¿Cuántos pasos das, de casilla a casilla?
question-shortest-route = Camino más corto: ¿cuántos pasos entre casillas?
question-dead-ends = ¿Cuántos caminos sin salida hay al principio?
question-rounds = ¿Cuántas rondas de sombreado necesitas?
question-marked-route = Camino de un punto: ¿cuántos pasos entre casillas?
question-highest-count = ¿Cuál es el valor más alto que alcanza tu cuenta?
question-last-count = ¿Cuál es tu cuenta al entrar en la última casilla?
question-cells-numbered = ¿Cuántas casillas reciben el número { $number }?
question-highest-from-start = ¿Cuál es el mayor número del color del inicio?
question-highest-from-finish = ¿Cuál es el mayor número del color de la meta?
question-start-score = ¿Cuál es el valor de la casilla de inicio?
question-cells-shaded = ¿Cuántas casillas sombreas, contando inicio y meta?
question-first-number = ¿Qué número recibe primero la casilla de inicio?
question-steps-to-finish = ¿Tras cuántos pasos pisas la meta por primera vez?

caption-steps = { $count } { $count ->
        [1] paso
       *[other] pasos
    }
caption-cells = { $count } { $count ->
        [1] casilla
       *[other] casillas
    }
caption-shaded-so-far = Tras la ronda { $round }: { counted-shaded }.
caption-all-shaded = Tras la ronda { $round } no queda ninguno. El camino tiene { counted-route }.
caption-numbered-as-far-as = Numerado hasta el { $number }.
caption-numbered-so-far = { counted-numbered } hasta ahora.
caption-finish-numbered = La meta está a { counted-route }, con { counted-numbered }.
caption-fronts-touch = Los dos colores se tocan. El camino tiene { counted-route }.
caption-frontier = A media búsqueda. La frontera está en los recuadros discontinuos.
caption-start-shaded = El inicio está sombreado. Los recuadros discontinuos esperan.
caption-lowest-score = El menor valor en espera es { $steps }+{ $guess }: es el siguiente.
caption-scores-tie = Empate a { $score }. Le toca a { $steps }+{ $guess }, por su menor estimación.
caption-finish-shaded = La meta está a { counted-route }, con { counted-shaded }.
caption-new-junction = Un cruce nuevo: toma el primer pasillo sin puntos.
caption-dead-end = Un camino sin salida: da media vuelta.
caption-old-junction = Un pasillo nuevo lleva a un cruce conocido: da media vuelta.
caption-no-dot = De vuelta en un cruce: toma el pasillo sin puntos.
caption-one-dot = Todos los pasillos tienen puntos: toma el que solo tiene uno.
caption-count-at-ring = Tras { counted-walked }, en el círculo, la cuenta es { $count }.
caption-robot-begins = Al principio, el robot apenas conoce paredes.
caption-robot-proves = Tras { counted-walked }, se demuestra que un camino de { $route } es el más corto.
caption-chalked-out = Sales en { counted-walked }. Los puntos únicos marcan un camino de { $route }.
caption-at-ring = Tras { counted-walked } estás en el círculo.
caption-walked-out = Sales en { counted-walked }, por un camino de { $route }.
caption-hand-comes-back = ¿Por qué contar? Solo con la mano en la pared, vuelves al inicio tras { counted-walked }.
caption-bfs-numbers = En el mismo laberinto, la numeración en anchura sombrea { counted-numbered-cells }. A* sombreó { $shaded }.
caption-misses-star = Tras { counted-walked } repite la vuelta, sin haber llegado a la estrella.

counted-shaded = { $shaded } { $shaded ->
        [1] casilla sombreada
       *[other] casillas sombreadas
    }
counted-route = { $route } { $route ->
        [1] paso
       *[other] pasos
    }
counted-numbered = { $numbered } { $numbered ->
        [1] casilla numerada
       *[other] casillas numeradas
    }
counted-walked = { $walked } { $walked ->
        [1] paso
       *[other] pasos
    }
counted-numbered-cells = { $numbered } { $numbered ->
        [1] casilla
       *[other] casillas
    }

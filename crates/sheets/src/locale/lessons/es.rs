//! Lessons in Spanish.

use super::{Caption, Chalking, LessonWords, MethodWords, ProgramWords, Question};

fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

fn caption(caption: Caption) -> String {
    let steps = |count| counted(count, "paso", "pasos");
    let cells = |count| counted(count, "casilla", "casillas");
    let shaded_cells = |count| counted(count, "casilla sombreada", "casillas sombreadas");
    let numbered_cells = |count| counted(count, "casilla numerada", "casillas numeradas");
    match caption {
        Caption::Steps(count) => steps(count),
        Caption::Cells(count) => cells(count),
        Caption::ShadedSoFar { round, shaded } => format!("Tras la ronda {round}: {}.", shaded_cells(shaded)),
        Caption::AllShaded { round, route } => {
            format!("Tras la ronda {round} no queda ninguno. El camino tiene {}.", steps(route))
        }
        Caption::NumberedAsFarAs(number) => format!("Numerado hasta el {number}."),
        Caption::NumberedSoFar(numbered) => format!("{} hasta ahora.", numbered_cells(numbered)),
        Caption::FinishNumbered { route, numbered } => {
            format!("La meta está a {}, con {}.", steps(route), numbered_cells(numbered))
        }
        Caption::FrontsTouch { route } => {
            format!("Los dos colores se tocan. El camino tiene {}.", steps(route))
        }
        Caption::Frontier => "A media búsqueda. La frontera está en los recuadros discontinuos.".into(),
        Caption::StartShaded => "El inicio está sombreado. Los recuadros discontinuos esperan.".into(),
        Caption::LowestScore { steps, guess } => {
            format!("El menor valor en espera es {steps}+{guess}: es el siguiente.")
        }
        Caption::ScoresTie { steps, guess } => {
            format!("Empate a {}. Le toca a {steps}+{guess}, por su menor estimación.", steps + guess)
        }
        Caption::FinishShaded { route, shaded } => {
            format!("La meta está a {}, con {}.", steps(route), shaded_cells(shaded))
        }
        Caption::Chalking(rule) => chalking(rule).into(),
        Caption::CountAtRing { walked, count } => {
            format!("Tras {}, en el círculo, la cuenta es {count}.", steps(walked))
        }
        Caption::RobotBegins => "Al principio, el robot apenas conoce paredes.".into(),
        Caption::RobotProves { walked, route } => {
            format!("Tras {}, se demuestra que un camino de {route} es el más corto.", steps(walked))
        }
        Caption::ChalkedOut { walked, route } => {
            format!("Sales en {}. Los puntos únicos marcan un camino de {route}.", steps(walked))
        }
        Caption::AtRing { walked } => format!("Tras {} estás en el círculo.", steps(walked)),
        Caption::WalkedOut { walked, route } => {
            format!("Sales en {}, por un camino de {route}.", steps(walked))
        }
        Caption::HandComesBack { walked } => format!(
            "¿Por qué contar? Solo con la mano en la pared, vuelves al inicio tras {}.",
            steps(walked)
        ),
        Caption::BfsNumbers { numbered, shaded } => format!(
            "En el mismo laberinto, la numeración en anchura sombrea {}. A* sombreó {shaded}.",
            cells(numbered)
        ),
        Caption::MissesStar { walked } => {
            format!("Tras {} repite la vuelta, sin haber llegado a la estrella.", steps(walked))
        }
    }
}

fn chalking(rule: Chalking) -> &'static str {
    match rule {
        Chalking::NewJunction => "Un cruce nuevo: toma el primer pasillo sin puntos.",
        Chalking::DeadEnd => "Un camino sin salida: da media vuelta.",
        Chalking::OldJunction => "Un pasillo nuevo lleva a un cruce conocido: da media vuelta.",
        Chalking::NoDot => "De vuelta en un cruce: toma el pasillo sin puntos.",
        Chalking::OneDot => "Todos los pasillos tienen puntos: toma el que solo tiene uno.",
    }
}

fn question(question: Question) -> &'static str {
    match question {
        Question::TurnsBack => "¿Cuántas veces das media vuelta?",
        Question::StepsWalked => "¿Cuántos pasos das, de casilla a casilla?",
        Question::ShortestRoute => "Camino más corto: ¿cuántos pasos entre casillas?",
        Question::DeadEnds => "¿Cuántos caminos sin salida hay al principio?",
        Question::Rounds => "¿Cuántas rondas de sombreado necesitas?",
        Question::MarkedRoute => "Camino de un punto: ¿cuántos pasos entre casillas?",
        Question::HighestCount => "¿Cuál es el valor más alto que alcanza tu cuenta?",
        Question::LastCount => "¿Cuál es tu cuenta al entrar en la última casilla?",
        Question::CellsNumbered(_) => "¿Cuántas casillas reciben el número #?",
        Question::HighestFromStart => "¿Cuál es el mayor número del color del inicio?",
        Question::HighestFromFinish => "¿Cuál es el mayor número del color de la meta?",
        Question::StartScore => "¿Cuál es el valor de la casilla de inicio?",
        Question::CellsShaded => "¿Cuántas casillas sombreas, contando inicio y meta?",
        Question::FirstNumber => "¿Qué número recibe primero la casilla de inicio?",
        Question::StepsToFinish => "¿Tras cuántos pasos pisas la meta por primera vez?",
    }
}

const QUEUE: [&str; 2] = [
    "Cola",
    "Una fila de espera. Cada casilla entra por detrás y sale por delante: la primera en entrar es la primera en salir.",
];
const FRONTIER: [&str; 2] =
    ["Frontera", "Las casillas que la búsqueda ha alcanzado, pero desde las que aún no ha seguido."];

static BFS_PROGRAM: ProgramWords = ProgramWords {
    title: "La búsqueda en anchura como programa",
    terms: &[
        FRONTIER,
        QUEUE,
        [
            "Heurística",
            "Una estimación de lo que falta. Esta búsqueda no usa ninguna, así que se extiende por igual en todas direcciones.",
        ],
    ],
    lines: &[
        "pasos[inicio] = 0",
        "poner el inicio en la cola",
        "mientras la cola no esté vacía:",
        " casilla = sacar la primera de la cola",
        " si casilla es la meta:",
        "  devolver pasos[casilla]",
        " para cada vecina a un paso de casilla:",
        "  si vecina aún no tiene pasos:",
        "   pasos[vecina] = pasos[casilla] + 1",
        "   poner vecina al final de la cola",
        "devolver «no hay camino»",
    ],
    remark: "La cola guarda la frontera. Todos los 1 salen antes que cualquier 2, así que el primer número que recibe una casilla es el menor posible.",
};

static TWO_FRONTS_PROGRAM: ProgramWords = ProgramWords {
    title: "Dos frentes como programa",
    terms: &[
        ["Búsqueda bidireccional", "El nombre técnico de una búsqueda desde los dos extremos."],
        FRONTIER,
        QUEUE,
        [
            "Heurística",
            "Una estimación de lo que falta. Esta búsqueda no la necesita: ahorra trabajo manteniendo pequeñas las dos fronteras.",
        ],
    ],
    lines: &[
        "pasos[inicio] = 0, y poner el inicio en la cola A",
        "pasos[meta] = 0, y poner la meta en la cola B",
        "mientras ninguna cola esté vacía:",
        " cola = A y B por turnos",
        " para cada casilla que está ahora en la cola:",
        "  sacar casilla del principio de la cola",
        "  para cada vecina a un paso de casilla:",
        "   si vecina se alcanzó desde el otro extremo:",
        "    devolver pasos[casilla] + 1 + pasos[vecina]",
        "   si vecina aún no tiene pasos:",
        "    pasos[vecina] = pasos[casilla] + 1",
        "    poner vecina al final de la cola",
        "devolver «no hay camino»",
    ],
    remark: "Cada cola guarda una frontera. Se completa una ronda antes de ceder el turno al otro extremo, así que el primer camino hallado es lo más corto posible.",
};

static ASTAR_PROGRAM: ProgramWords = ProgramWords {
    title: "La búsqueda A* como programa",
    terms: &[
        FRONTIER,
        [
            "Heurística",
            "Una estimación de lo que falta. Aquí son los pasos hasta la meta si no hubiera paredes.",
        ],
        [
            "Admisible",
            "Se dice de una heurística que nunca es demasiado alta. Con ella, A* siempre halla un camino lo más corto posible.",
        ],
        [
            "Cola de prioridad",
            "Una fila de espera de la que sale primero el menor valor, por tarde que haya llegado.",
        ],
    ],
    lines: &[
        "pasos[inicio] = 0",
        "poner el inicio en la cola",
        "mientras la cola no esté vacía:",
        " casilla = sacar la de menor pasos + estimación",
        " si casilla es la meta:",
        "  devolver pasos[casilla]",
        " para cada vecina a un paso de casilla:",
        "  si vecina no tiene pasos, o tiene más de pasos[casilla] + 1:",
        "   pasos[vecina] = pasos[casilla] + 1",
        "   poner vecina en la cola",
        "devolver «no hay camino»",
    ],
    remark: "La cola de prioridad guarda la frontera. Si todas las estimaciones fueran 0, sería una búsqueda en anchura.",
};

const LEFT_HAND: MethodWords = MethodWords {
    title: "La regla de la mano izquierda",
    idea: "Una forma de salir que funciona incluso a oscuras.",
    steps: &[
        "Entra y pon la mano izquierda en la pared.",
        "Avanza sin levantar nunca la mano.",
        "En un camino sin salida, sigue la pared hasta volver a salir.",
        "Continúa hasta llegar a la meta.",
    ],
    works: "En todo laberinto sin bucles, y en todo laberinto plano con el inicio y la meta en la pared exterior. No necesitas mapa ni memoria.",
    fails: "Cuando un bucle rodea por completo la meta o el inicio. Las paredes de dentro son una isla, y tu mano no puede llegar a ella ni dejarla.",
    task: "Mantén la mano izquierda en la pared.",
    legend: "La línea punteada sigue la pared: entra en caminos sin salida y vuelve a salir.",
    program: None,
};

pub(in crate::locale) static WORDS: LessonWords = LessonWords {
    lesson: "Lección",
    rule: "La regla",
    ends: "La entrada se cierra detrás de ti. La meta es la última casilla del laberinto: detente en cuanto la pises.",
    example: "Un ejemplo resuelto",
    when_it_works: "Cuándo funciona",
    when_it_fails: "Cuándo falla",
    caption,
    question,
    terms_title: "Vocabulario",
    pseudocode: "Pseudocódigo",
    compare_title: "Nueve formas de resolver un laberinto",
    compare_idea: "Cada método se prueba en el mismo laberinto. Unos lo recorren; otros lo ven desde arriba y examinan o sombrean casillas.",
    results: "Cómo les fue",
    result_columns: ["Método", "Resultado", "Trabajo", "Camino"],
    solved: "resuelto",
    which_to_use: "Cuál usar",
    uses: [
        "En papel: el relleno de caminos sin salida. Ves todo el laberinto, y sombrear nunca te desvía.",
        "En un laberinto de setos: una mano en la pared si la salida está en el borde; las marcas de Trémaux, con tiza, si puede no estarlo.",
        "Para un robot: el relleno por inundación, que aprende las paredes al encontrarlas. Si solo tiene brújula, Pledge.",
        "Para un programa: la numeración en anchura es lo más sencillo. A* y los dos frentes suelen mirar menos casillas.",
    ],
    pencil_tips_title: "Consejos para el lápiz",
    pencil_tips: [
        "Ve hacia atrás desde la meta. El camino suele verse mejor desde allí.",
        "En un cruce, adelántate con la vista antes de mover el lápiz.",
        "Busca un lugar por el que pase todo camino, y resuelve las dos mitades por separado.",
        "Si deja de ser divertido, baja de nivel. Otro día podrás volver a este.",
    ],
    left_hand: LEFT_HAND,
    right_hand: MethodWords {
        title: "La regla de la mano derecha",
        steps: &[
            "Entra y pon la mano derecha en la pared.",
            "Avanza sin levantar nunca la mano.",
            "En un camino sin salida, sigue la pared hasta volver a salir.",
            "Continúa hasta llegar a la meta.",
        ],
        task: "Mantén la mano derecha en la pared.",
        ..LEFT_HAND
    },
    dead_end_filling: MethodWords {
        title: "Relleno de caminos sin salida",
        idea: "Sombrea todos los caminos equivocados, y quedará el bueno.",
        steps: &[
            "Busca todos los caminos sin salida: casillas con una sola abertura. El inicio y la meta no cuentan.",
            "Sombrea todas esas casillas. Eso es una ronda.",
            "Al sombrear aparecen nuevos caminos sin salida. Sombréalos en la ronda siguiente.",
            "Detente cuando no quede ninguno. Ahora sigue las casillas blancas.",
        ],
        works: "Siempre que veas todo el laberinto. Nunca sombrea una casilla que haga falta para llegar a la meta.",
        fails: "Un bucle no tiene caminos sin salida, así que queda en blanco y aún tienes que elegir. Y no sirve desde dentro de un laberinto.",
        task: "Sombrea primero los caminos sin salida.",
        legend: "Cada número es la ronda en que se sombreó su casilla. La línea punteada es un camino a la meta.",
        program: None,
    },
    tremaux: MethodWords {
        title: "Las marcas de Trémaux",
        idea: "Con una tiza puedes salir de cualquier laberinto.",
        steps: &[
            "Un cruce es una casilla con tres o más pasillos, o el inicio. Pon un punto en la boca de un pasillo cada vez que entres en un cruce o salgas de un cruce por él.",
            "En un cruce nuevo, toma un pasillo sin puntos. En un camino sin salida, da media vuelta.",
            "Si un pasillo nuevo te lleva a un cruce que ya tenía puntos, da media vuelta.",
            "En otro caso, toma el pasillo con menos puntos. Nunca tomes uno con dos.",
            "Si puedes elegir, toma el primero en sentido horario desde arriba: arriba, derecha, abajo, izquierda.",
        ],
        works: "En todo laberinto, incluso con bucles, esté donde esté la meta. Los pasillos con un punto llevan del inicio a la meta.",
        fails: "Siempre halla un camino si lo hay, pero a menudo no el más corto. Tienes que poder dejar marcas.",
        task: "Usa las marcas de Trémaux y prueba arriba, derecha, abajo, izquierda.",
        legend: "Sombreado: recorrido. Dos puntos: camino equivocado. Un punto y la franja blanca: el camino.",
        program: None,
    },
    pledge: MethodWords {
        title: "La regla de Pledge",
        idea: "¿Te has perdido en el centro? Contar tus giros te saca de una isla.",
        steps: &[
            "Empieza con la cuenta a 0 y avanza hacia arriba en la hoja.",
            "Cuando una pared te detenga, gira a la derecha y síguela con la mano izquierda.",
            "Suma 1 por cada cuarto de vuelta a la derecha. Resta 1 por cada uno a la izquierda.",
            "Suelta la pared solo cuando la cuenta sea 0, y vuelve a avanzar hacia arriba.",
        ],
        works: "Desde cualquier lugar de un laberinto plano, si la salida está en la pared exterior. Escapa de las islas que atrapan a quien solo sigue la pared.",
        fails: "Cuando la meta está dentro del laberinto. La regla te lleva a la pared exterior y te mantiene allí.",
        task: "Usa la regla de Pledge.",
        legend: "Las flechas muestran el recorrido. Cada número en un círculo es la cuenta tras girar allí.",
        program: None,
    },
    bfs: MethodWords {
        title: "Numeración en anchura",
        idea: "Extiéndete desde el inicio como el agua, y ve contando.",
        steps: &[
            "Escribe 0 en la casilla de inicio.",
            "Escribe 1 en cada casilla vacía a un paso de un 0, luego 2 a un paso de cada 1, y así sucesivamente.",
            "Detente al terminar la ronda en que la meta recibe su número.",
            "Vuelve desde la meta, siempre a un número una unidad menor.",
        ],
        works: "En todo laberinto que veas entero. El camino que halla es siempre lo más corto posible.",
        fails: "Nunca falla, pero numera casi todas las casillas, incluso las que se alejan de la meta.",
        task: "Numera las casillas desde el inicio.",
        legend: "Cada número indica los pasos desde el inicio. Los círculos son el camino más corto; vale cualquier otro igual de corto.",
        program: Some(&BFS_PROGRAM),
    },
    two_fronts: MethodWords {
        title: "Dos frentes",
        idea: "Numera desde los dos extremos hasta que se junten en medio.",
        steps: &[
            "Escribe 0 en la casilla de inicio y, con otro color, 0 en la meta.",
            "Escribe 1 en cada casilla vacía a un paso del inicio. Luego haz lo mismo con la meta.",
            "Sigue con los 2, los 3, etc., un color cada vez. Detente en cuanto un color termine un número a un paso del otro.",
            "Desde donde se tocan, baja por los números hacia cada lado.",
        ],
        works: "En todo laberinto que veas entero. Halla un camino lo más corto posible, a menudo con menos números que un solo frente.",
        fails: "Tienes que saber dónde está la meta, así que no sirve a quien está dentro del laberinto.",
        task: "Numera las casillas desde los dos extremos.",
        legend: "Claro: pasos desde el inicio. Más oscuro: pasos desde la meta. Los círculos son el camino más corto; vale cualquier otro igual de corto.",
        program: Some(&TWO_FRONTS_PROGRAM),
    },
    astar: MethodWords {
        title: "Búsqueda A*",
        idea: "Mira primero donde el viaje entero podría ser más corto.",
        steps: &[
            "La estimación de una casilla son sus pasos hasta la meta si no hubiera paredes. Su valor son sus pasos desde el inicio más su estimación. Escribe 0 + la estimación en el inicio.",
            "Una casilla con valor y sin sombrear está en espera. Sombrea la de menor valor. Si hay empate, toma la de menor estimación, luego la de más arriba en la hoja y luego la de más a la izquierda.",
            "Si no era la meta, escribe pasos + estimación en cada casilla sin sombrear a un paso de ella. La que ya tenga un valor se queda con el menor. Vuelve al punto 2.",
            "Vuelve desde la meta, siempre a una casilla sombreada con un paso menos.",
        ],
        works: "En todo laberinto que veas entero. La estimación nunca es demasiado alta, así que el camino es siempre lo más corto posible.",
        fails: "Si el camino se aleja mucho de la meta, la estimación no ayuda, y A* mira tantas casillas como la numeración en anchura.",
        task: "Usa la búsqueda A*.",
        legend: "Cada suma es pasos + estimación. Sombreado: examinada. Discontinuo: aún en espera. Los círculos son un camino lo más corto posible.",
        program: Some(&ASTAR_PROGRAM),
    },
    flood_fill: MethodWords {
        title: "Relleno por inundación",
        idea: "Así resuelve un ratón robot un laberinto que no puede ver.",
        steps: &[
            "Supón que las únicas paredes son el borde y las de las casillas que has pisado.",
            "Numera cada casilla con sus pasos desde la meta.",
            "Pasa a un número menor: el primero en el orden arriba, derecha, abajo, izquierda. Si las paredes te cierran todos los menores, numera de nuevo.",
            "En la meta, numera de nuevo y baja por los números desde el inicio con el dedo. Si pasas por casillas que no has pisado, numera desde ellas y camina hasta un 0 del mismo modo. Repite hasta no pasar por ninguna.",
        ],
        works: "En todo laberinto plano de cuadrados, si sabes dónde está la meta. Acaba demostrando que un camino es lo más corto posible.",
        fails: "Camina mucho para hallar un camino corto, y numerar tantas veces es lento sin ordenador.",
        task: "Haz de robot: usa el relleno por inundación.",
        legend: "Sombreado: visitado. Paredes claras: nunca vistas. Números: pasos hasta la meta. Círculos: el camino.",
        program: None,
    },
};

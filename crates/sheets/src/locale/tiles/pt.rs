//! The tile puzzle in Portuguese.

use super::TileWords;

fn all_tokens(count: usize) -> String {
    if count == 2 { "os dois peões".into() } else { format!("os {count} peões") }
}

pub(in crate::locale) static WORDS: TileWords = TileWords {
    goal_title: "O teu objetivo",
    first_goal: |tokens| {
        format!("Primeiro, faz com que {} fiquem em triângulos ao mesmo tempo.", all_tokens(tokens))
    },
    second_goal: |tokens, moves| {
        format!(
            "Depois, leva {} para quadrados. Qualquer peão pode usar qualquer triângulo ou quadrado. Há uma única forma de o fazer, em {moves} {}.",
            all_tokens(tokens),
            if moves == 1 { "jogada" } else { "jogadas" }
        )
    },
    set_up_title: "Preparação",
    set_up: "Recorta tudo. Coloca a peça 1 com a seta N a apontar para longe de ti: é aí o norte. Põe cada peão na sua letra e o marcador em Escada. Mantém as outras peças por ordem. Podes vê-las sempre que quiseres.",
    rules_title: "Como se joga",
    rules: &[
        "As ações repetem-se sempre por esta ordem: Escada, Norte, Este, Busca, Sul, Oeste. Para cada uma, escolhe um peão que a faça e depois avança o marcador.",
        "Nunca podes saltar uma ação. Se nenhum peão a puder fazer, o jogo fica bloqueado: recomeça.",
        "Norte, Este, Sul e Oeste fazem deslizar um peão nessa direção. Pode deslizar sobre os pontos das escadas, e para outra peça onde duas portas se juntem. Uma porta é uma abertura na borda de uma peça.",
        "Escada exige um peão que esteja no ponto de um dos extremos de uma escada.",
        "Busca exige um peão numa casa com lupa cuja porta dê para um lugar vazio, e uma peça ainda por colocar. O peão fica onde está.",
        "Nenhum peão pode entrar numa casa onde qualquer peão tenha estado ou por onde tenha deslizado. Marca ao de leve, a lápis, as casas usadas, incluindo as iniciais.",
    ],
    picture_captions: [
        "Deslizar: segue a direito, uma casa ou mais. Fica onde quiseres, mas nunca atravesses uma parede.",
        "Escada: salta de um ponto para o outro, em qualquer sentido. As casas pelo meio não ficam usadas.",
        "Busca: coloca a peça seguinte porta com porta, com a seta a apontar para longe do peão.",
    ],
    actions: ["Escada", "Norte", "Este", "Busca", "Sul", "Oeste"],
    example_title: "Um exemplo de primeira ronda",
    example_caption: "Este é outro enigma, não o teu. Cada círculo mostra onde acaba uma jogada.",
    climbs: |token| {
        format!("Escada: o peão {token} está num ponto e salta para o outro extremo. Anota «{token}».")
    },
    slides: |token, way, cells| {
        format!(
            "{way}: o peão {token} desliza {cells} {}. Anota «{token} {cells}».",
            if cells == 1 { "casa" } else { "casas" }
        )
    },
    searches: |token| {
        format!(
            "Busca: o peão {token} está numa casa com lupa, por isso a peça 2 é colocada à sua porta. Anota «{token} peça 2»."
        )
    },
    notes_title: "As tuas jogadas",
    notes: "Anota cada jogada a lápis, uma ronda por linha. Assim, se o jogo ficar bloqueado, podes voltar à tua última escolha.",
    cut_out: "Para recortar",
    marker: "marcador",
    tile: "peça",
    key_explanation: "Lê a tabela linha a linha. «A 3» significa que o peão A desliza três casas, e «A peça 2» que faz uma busca e coloca a peça 2. No desenho, um círculo mostra onde acaba uma jogada. O triângulo e o quadrado assinalam as jogadas que deixam todos os peões sobre eles.",
    pieces_description: "Para recortar: peças de quatro por quatro casas, e depois os peões, o marcador e o quadro das ações.",
    key_description: "As peças tal como são colocadas, com o percurso de cada peão. A tabela dá as mesmas jogadas.",
};

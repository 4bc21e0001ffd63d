pencil-control = Grafismos
handwriting = Escrita

down = Linhas verticais
across = Linhas horizontais
waves = Ondas
bumps = Arcos
slants = Linhas inclinadas
zigzags = Ziguezagues
steps = Escadas
loops = Laços
spirals = Espirais
instruction = Traça uma linha de cada seta até à sua estrela. Não saias do caminho branco.

write-word = Escreve «{ $word }»
write-one-stroke = Começa no ponto 1 e segue a seta.
write-instruction = Começa no ponto 1 e segue a seta. Depois, passa ao ponto seguinte.

roads-described = Caminhos para seguir com o lápis: { $count }.
writing-described = As letras de «{ $word }», como caminhos para seguir com o lápis.

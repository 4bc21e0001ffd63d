hidden-pictures = Gizli resimler
rule-mazes = Kurallı labirentler
coding = Kodlama

reveal = Burada ne saklanıyor?
    .instruction = Başlangıçtan bitişe giden yolu bul. Sonra yolun bütün karelerini boya.
    .answer = Gördüğüm:

jump = Sayılarla zıpla
    .instruction = Üzerinde durduğun sayı kadar kutu zıpla: yukarı, aşağı, sola ya da sağa. Yıldızda dur.
    .example = Örnekte 3 sağa, 1 aşağı ve 2 sola gidiliyor. Yalnızca durduğun kutu önemli.
arrows = Okları izle
    .instruction = Üzerinde durduğun okun yönünde istediğin kadar kutu ilerle. Yıldızda dur.
    .example = Örnekte önce 3, sonra 1, sonra 2 kutu ilerleniyor. Yalnızca durduğun kutu önemli.
no-left = Sola dönmek yasak
    .instruction = Arabayı yıldıza götür. Virajda bile sola dönme, geri de dönme.
    .example = Her hamle bir sonraki noktada ya da yıldızda biter. Örnekte üç sağa dönüş, bir sola dönüşün yerini tutuyor.
shapes = Daire, kare, üçgen
    .instruction = Yıldıza giderken önce daireden, sonra kareden, sonra üçgenden geç. Hep bu sırayı izle.
    .example = Örnekte daire, kare, üçgen ve daireden geçiliyor. Aynı noktaya yeniden gelebilirsin.
moves = En kısa yol { $count } hamledir.

follow = Programı izle
    .instruction = Robotu programa göre ilerlet. Durduğu resmi yuvarlak içine al.
write = Programı yaz
    .instruction = Robotu duvara çarpmadan yıldıza ulaştır. Her kutuya bir komut çiz.
debug = Hatayı bul
    .instruction = Robot duvara çarpmadan yıldızda durmalı ama bir komut yanlış. Onu yuvarlak içine al ve altına doğrusunu çiz.
    .answer = { $number }. kutu şöyle olmalı:
repeat = Döngü kullan
    .instruction = Robotu duvara çarpmadan yıldıza ulaştır. Her kare kutuya bir komut çiz, yuvarlak kutuya da bir sayı yaz.
    .example = Döngü, içindeki komutları tekrar tekrar çalıştırır. Bu döngü iki komutunu 3 kez çalıştırıyor.

arrow-commands = Her ok, robotu bir kare ilerletir.
forward = ileri
    .meaning = Bir kare ileri git.
turn-left = sola dön
    .meaning = Olduğun yerde sola dön.
turn-right = sağa dön
    .meaning = Olduğun yerde sağa dön.

mixes-left-and-right = Sağ ile solu karıştırdı
counts-the-start = Başlangıcı bir adım saydı
stops-early = Son komutu atladı
steps-on-a-turn = Her dönüşte bir adım attı
turns-as-the-reader = Robotun değil, kendi sağını solunu kullandı

rule-described = Kurallı bir labirent.
rows = Satırları: { $rows }.
grid-described = { $side } sütunlu ve { $side } satırlı bir ızgarada bir robot.
program-described = Program: { $program }.
empty-box = boş kutu

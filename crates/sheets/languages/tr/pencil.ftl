pencil-control = Çizgi çalışmaları
handwriting = Yazı çalışması

down = Dikey çizgiler
across = Yatay çizgiler
waves = Dalgalar
bumps = Tümsekler
slants = Eğik çizgiler
zigzags = Zikzaklar
steps = Basamaklar
loops = İlmekler
spirals = Sarmallar
instruction = Her oktan kendi yıldızına kadar çiz. Beyaz yoldan çıkma.

write-word = “{ $word }” yazalım
write-one-stroke = 1 numaralı noktadan başla ve oku izle.
write-instruction = 1 numaralı noktadan başla ve oku izle. Sonra sıradaki noktaya geç.

roads-described = Kalemle izlenecek yol sayısı: { $count }.
writing-described = Kalemle izlenecek yollar biçiminde “{ $word }” yazısının harfleri.

### Turkish.

own-name = Türkçe
other-names = { "" }
direction = left-to-right
alphabet = Turkish

between-sentences = { " " }
between-items = { ", " }
between-long-items = { "; " }
comma = { ", " }

maze = Labirent
mazes = Labirentler
tile-puzzle = Karo bulmacası
daily = Günün labirenti
key = Cevap anahtarı
keys = Cevap anahtarları
hint = İpucu
name = Adı
date = Tarih
start = Başlangıç
finish = Bitiş
sheet = Kâğıt
set = Set
round = Tur
part = Bölüm
solution = Çözüm
solutions = Çözümler
contents = İçindekiler
solution-on-page = Çözüm #. sayfada
belongs-to = Bu kitabın sahibi
ages = Yaş
large-print = Büyük punto
certificate = Başarı Belgesi
for-finishing = Aferin! Bu kitabı tamamladın:
awarded-to = Belgenin sahibi
signed = İmza
to-finish = Duvarlardan geçmeden başlangıçtan bitişe bir yol çiz.
to-star = Duvarlardan geçmeden başlangıçtan yıldıza bir yol çiz.
to-picture = Duvarlardan geçmeden bir resimden diğerine bir yol çiz.
from-dot = Noktadan başla ve çıkışı bul.
dot-to-star = Noktadan başla ve bir yıldıza ulaş.
along-the-road = Oktan yıldıza kadar yolu izle.
bridges = Köprülerin altından geçebilirsin.
par = Hedef # hamle: bir kavşaktan sonrakine gitmek bir hamledir.
dead-ends = Gölgeli: çıkmaz yollar
some-dead-ends = Bazı çıkmaz yollar
shortest-route = Noktalı: en kısa yol
par-route = Noktalı: en az hamleli yol
last-stretch = Yolun son kısmı
bottleneck = Her yol buradan geçer

level-starter = Başlangıç
level-easy = Kolay
level-medium = Orta
level-tricky = Zorlayıcı
level-hard = Zor
level-expert = Uzman
level-master = Usta

word-maze = “{ $word }” labirenti

mazes-counted = labirent

full-date = { $day } { $month } { $year }
weekday-and-date = { $date } { $weekday }
monday = Pazartesi
tuesday = Salı
wednesday = Çarşamba
thursday = Perşembe
friday = Cuma
saturday = Cumartesi
sunday = Pazar
january = Ocak
february = Şubat
march = Mart
april = Nisan
may = Mayıs
june = Haziran
july = Temmuz
august = Ağustos
september = Eylül
october = Ekim
november = Kasım
december = Aralık

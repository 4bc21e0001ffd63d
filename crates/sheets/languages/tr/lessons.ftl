### A suffix changes with the sound before it, so no value takes one.

lesson = Ders
rule = Kural
ends = Giriş arkandan kapanır. Bitiş, labirentin içindeki son hücredir: oraya adım atar atmaz dur.
example = Çözümlü örnek
when-it-works = Ne zaman işe yarar?
when-it-fails = Ne zaman işe yaramaz?
terms-title = Temel kavramlar
pseudocode = Sözde kod

compare-title = Labirent çözmenin dokuz yolu
compare-idea = Her yöntem aynı labirentte deneniyor. Bazıları içinde yürür; bazıları yukarıdan bakıp hücreleri inceler ya da gölgeler.
results = Sonuçlar
result-columns =
    Yöntem
    Sonuç
    Emek
    Yol
solved = çözüldü
which-to-use = Hangisini kullanmalı?
uses =
    Kâğıt üzerinde: çıkmaz yolları doldurma. Bütün labirenti görürsün ve gölgelemek seni hiç yanıltmaz.
    Çalı labirentinde: çıkış kenardaysa elini duvarda tut; kenarda olmayabilirse tebeşirle Trémaux işaretleri koy.
    Robot için: duvarları karşılaştıkça öğrenen taşkın doldurma. Yalnızca pusula varsa Pledge.
    Program için: en basiti genişlik öncelikli numaralama. A* ve iki cephe çoğu zaman daha az hücreye bakar.
pencil-tips-title = Kalemle çözerken ipuçları
pencil-tips =
    Bitişten geriye doğru git. Yol o uçtan çoğu zaman daha iyi görünür.
    Yol ayrımında, kalemi oynatmadan önce gözünle ileriye bak.
    Her yolun geçmek zorunda olduğu bir dar boğaz bul ve iki yarıyı sırayla çöz.
    Artık eğlenmiyorsan bir düzey aşağı in. Buna başka bir gün dön.

left-hand = Sol el kuralı
    .idea = Karanlıkta bile işe yarayan bir çıkış yöntemi.
    .steps =
        İçeri gir ve sol elini duvara koy.
        Yürü ve elini hiç kaldırma.
        Çıkmaz yolda duvarı izleyerek dön ve geri çık.
        Bitişe varana kadar devam et.
    .works = Döngüsüz her labirentte ve hem başlangıcı hem bitişi dış duvarda olan her tek katlı labirentte. Harita da ezber de gerekmez.
    .fails = Bir döngü bitişi ya da başlangıcı çepeçevre sarıyorsa. Döngünün içindeki duvarlar bir adadır; elin ne adaya geçebilir ne de adadan çıkabilir.
    .task = Sol elini duvardan ayırma.
    .legend = Noktalı çizgi duvarı izler, çıkmaz yollara girer ve geri çıkar.

right-hand = Sağ el kuralı
    .idea = Karanlıkta bile işe yarayan bir çıkış yöntemi.
    .steps =
        İçeri gir ve sağ elini duvara koy.
        Yürü ve elini hiç kaldırma.
        Çıkmaz yolda duvarı izleyerek dön ve geri çık.
        Bitişe varana kadar devam et.
    .works = Döngüsüz her labirentte ve hem başlangıcı hem bitişi dış duvarda olan her tek katlı labirentte. Harita da ezber de gerekmez.
    .fails = Bir döngü bitişi ya da başlangıcı çepeçevre sarıyorsa. Döngünün içindeki duvarlar bir adadır; elin ne adaya geçebilir ne de adadan çıkabilir.
    .task = Sağ elini duvardan ayırma.
    .legend = Noktalı çizgi duvarı izler, çıkmaz yollara girer ve geri çıkar.

dead-end-filling = Çıkmaz yolları doldurma
    .idea = Bütün yanlış yolları gölgele; kalan yol doğru yoldur.
    .steps =
        Bütün çıkmaz yolları, yani tek çıkışı olan hücreleri bul. Başlangıç ve bitiş sayılmaz.
        Hepsini gölgele. Bu bir turdur.
        Gölgeleyince yeni çıkmaz yollar oluşur. Onları sonraki turda gölgele.
        Hiç kalmayınca dur. Şimdi beyaz hücreleri izle.
    .works = Bütün labirenti görebildiğin her zaman. Bitişe giden bir yola gereken hücreyi asla gölgelemez.
    .fails = Döngüde çıkmaz yol yoktur; döngü beyaz kalır ve yine seçim yapman gerekir. Ayrıca labirentin içindeyken kullanamazsın.
    .task = Önce çıkmaz yolları gölgele.
    .legend = Her sayı, o hücrenin gölgelendiği turdur. Noktalı çizgi bitişe giden bir yoldur.

tremaux = Trémaux işaretleri
    .idea = Bir parça tebeşirle her labirentten çıkabilirsin.
    .steps =
        Üç ya da daha çok yolu olan hücre kavşaktır; başlangıç da öyle. Bir kavşağa her girişinde ve her çıkışında, kullandığın koridorun ağzına bir nokta koy.
        Yeni bir kavşakta noktasız bir koridora gir. Çıkmaz yolda geri dön.
        Yeni bir koridor seni önceden noktaları olan bir kavşağa getirirse geri dön.
        Diğer durumlarda en az noktalı koridora gir. İki noktalı olana asla girme.
        Seçeneğin varsa yukarıdan başlayarak saat yönünde ilk yolu seç: yukarı, sağ, aşağı, sol.
    .works = Döngülü olsa da, bitiş nerede olursa olsun her labirentte. Tek noktalı koridorlar başlangıçtan bitişe götürür.
    .fails = Yol varsa mutlaka bulur, ama çoğu zaman en kısasını değil. İşaret bırakabilmen gerekir.
    .task = Trémaux işaretlerini kullan; sırayla yukarı, sağ, aşağı, sol dene.
    .legend = Gölgeli: yürünen yerler. İki nokta: yanlış yol. Tek nokta ve beyaz şerit: doğru yol.

pledge = Pledge kuralı
    .idea = Ortada mı kayboldun? Dönüşlerini sayarsan adadan kurtulursun.
    .steps =
        Sayacı 0 yap ve sayfanın yukarısına doğru yürü.
        Bir duvar seni durdurunca sağa dön ve duvarı sol elinle izle.
        Sağa her çeyrek dönüşte 1 ekle. Sola her çeyrek dönüşte 1 çıkar.
        Duvarı yalnızca sayaç 0 olunca bırak ve yine sayfanın yukarısına doğru yürü.
    .works = Çıkış dış duvardaysa tek katlı bir labirentin her yerinden. Duvarı izleyen eli hapseden adalardan kurtulur.
    .fails = Bitiş labirentin iç kısmındaysa. Kural seni dış duvara götürür, sonra da orada tutar.
    .task = Pledge kuralını kullan.
    .legend = Oklar yürüyüşü gösterir. Halka içindeki her sayı, sayacın o dönüşten sonraki değeridir.

bfs = Genişlik öncelikli numaralama
    .idea = Başlangıçtan su gibi yayıl, yayılırken de say.
    .steps =
        Başlangıç hücresine 0 yaz.
        0 yazan hücreden bir adım uzaktaki her boş hücreye 1, sonra aynı şekilde her 1’in yanına 2 yaz ve böyle sürdür.
        Bitişin numara aldığı turu tamamla ve dur.
        Bitişten geri yürü: hep 1 eksik olan sayıya geç.
    .works = Tamamını görebildiğin her labirentte. Bulduğu yol her zaman en kısa yollardan biridir.
    .fails = Her zaman işe yarar, ama bitişten uzaklaşanlar dahil neredeyse her hücreyi numaralar.
    .task = Hücreleri başlangıçtan itibaren numarala.
    .legend = Her sayı, başlangıçtan adım sayısıdır. Halkalar en kısa yollardan biridir; aynı kısalıktaki her yol doğrudur.

two-fronts = İki cephe
    .idea = İki uçtan numarala, ortada buluş.
    .steps =
        Başlangıç hücresine 0, başka bir renkle de bitişe 0 yaz.
        Başlangıçtan bir adım uzaktaki her boş hücreye 1 yaz. Sonra aynısını bitiş için yap.
        Renkleri sırayla kullanarak 2’ler, 3’ler diye sürdür. Bir renk bir sayıyı bitirdiğinde öteki renge bir adım uzaktaysa hemen dur.
        Değdikleri yerden iki yöne de azalan sayıları izle.
    .works = Tamamını görebildiğin her labirentte. En kısa yollardan birini, çoğu zaman tek cepheden daha az sayı yazarak bulur.
    .fails = Bitişin yerini bilmen gerekir; bu yüzden labirentin içindeki birine yardımı olmaz.
    .task = Hücreleri iki uçtan numarala.
    .legend = Açık: başlangıçtan adımlar. Koyu: bitişten adımlar. Halkalar en kısa yollardan biridir; aynı kısalıktaki her yol doğrudur.

astar = A* araması
    .idea = Önce, bütün yolun en kısa olabileceği yere bak.
    .steps =
        Bir hücrenin tahmini, hiç duvar olmasaydı bitişe kalan adım sayısıdır. Puanı, başlangıçtan adım sayısı artı tahminidir. Başlangıç hücresine 0 + tahmin yaz.
        Puanı olan gölgesiz hücreler bekliyordur. Puanı en düşük olanı gölgele. Eşitlikte tahmini küçük olanı, sonra sayfada daha yukarıdakini, sonra daha soldakini seç.
        Bu hücre bitiş değilse ondan bir adım uzaktaki her gölgesiz hücreye adım + tahmin yaz. Zaten puanı olan hücrede düşük olan kalır. 2. maddeye dön.
        Bitişten geriye, hep adım sayısı bir eksik olan gölgeli hücreye yürü.
    .works = Tamamını görebildiğin her labirentte. Tahmin asla fazla olmadığı için yol hep en kısa yollardan biridir.
    .fails = Yol bitişten çok uzaklara dolanıyorsa tahmin işe yaramaz ve genişlik öncelikli numaralama kadar çok hücreye bakar.
    .task = A* aramasını kullan.
    .legend = Her toplam: adım + tahmin. Gölgeli: incelendi. Kesik çizgili: hâlâ bekliyor. Halkalar en kısa yollardan biridir.

flood-fill = Taşkın doldurma
    .idea = Robot fare, göremediği labirenti böyle çözer.
    .steps =
        Yalnızca dış kenarın ve bastığın hücrelerin duvarları olduğunu varsay.
        Her hücreye bitişten kaç adım uzakta olduğunu yaz.
        Daha küçük bir sayıya geç: yukarı, sağ, aşağı, sol sırasındaki ilkine. Daha küçük sayıların hepsini duvar kapatıyorsa hücreleri yeniden numarala.
        Bitişte yeniden numarala ve başlangıçtan azalan sayıları parmağınla izle. Basmadığın hücrelerden geçersen onlardan başlayarak numarala ve aynı şekilde bir 0’a yürü. Böyle bir hücreden geçmeyene kadar tekrarla.
    .works = Bitişin yerini biliyorsan karelerden oluşan her tek katlı labirentte. Sonunda bir yolun en kısa olduğunu kanıtlar.
    .fails = Kısa bir yol bulmak için çok yürür; tekrar tekrar numaralamak da bilgisayar olmadan uzun sürer.
    .task = Robot sen ol: taşkın doldurmayı kullan.
    .legend = Gölgeli: basılan yerler. Soluk duvarlar: hiç görülmedi. Sayılar: bitişe kalan adım. Halkalar: yol.

bfs-program = Program olarak genişlik öncelikli arama
    .terms =
        Sınır
          Aramanın ulaştığı, ama henüz ötesine geçmediği hücreler.
        Kuyruk
          Bir bekleme sırası. Hücre sondan girer, baştan çıkar; yani ilk giren ilk çıkar.
        Sezgisel
          Ne kadar yol kaldığının tahmini. Bu arama sezgisel kullanmaz, bu yüzden her yöne eşit yayılır.
    .lines =
        adım[başlangıç] = 0
        başlangıcı kuyruğa ekle
        kuyruk boş olmadığı sürece:
         hücre = kuyruğun başındakini çıkar
         eğer hücre bitiş ise:
          döndür adım[hücre]
         hücreden bir adım uzaktaki her komşu için:
          eğer adım[komşu] henüz yoksa:
           adım[komşu] = adım[hücre] + 1
           komşuyu kuyruğun sonuna ekle
        döndür “yol yok”
    .remark = Kuyruk sınırı tutar. Bütün 1’ler kuyruktan 2’lerden önce çıkar; bu yüzden bir hücrenin aldığı ilk sayı, alabileceği en küçük sayıdır.

two-fronts-program = Program olarak iki cephe
    .terms =
        Çift yönlü arama
          İki uçtan yapılan aramanın asıl adı.
        Sınır
          Aramanın ulaştığı, ama henüz ötesine geçmediği hücreler.
        Kuyruk
          Bir bekleme sırası. Hücre sondan girer, baştan çıkar; yani ilk giren ilk çıkar.
        Sezgisel
          Ne kadar yol kaldığının tahmini. Bu aramaya gerekmez: iki sınırı da küçük tutarak işi azaltır.
    .lines =
        adım[başlangıç] = 0, başlangıcı A kuyruğuna ekle
        adım[bitiş] = 0, bitişi B kuyruğuna ekle
        iki kuyruk da boş olmadığı sürece:
         kuyruk = sırayla A ve B
         şu an kuyrukta olan her hücre için:
          hücreyi kuyruğun başından çıkar
          hücreden bir adım uzaktaki her komşu için:
           eğer komşuya öteki uçtan ulaşıldıysa:
            döndür adım[hücre] + 1 + adım[komşu]
           eğer adım[komşu] henüz yoksa:
            adım[komşu] = adım[hücre] + 1
            komşuyu kuyruğun sonuna ekle
        döndür “yol yok”
    .remark = Her kuyruk bir sınırı tutar. Sıra öteki uca geçmeden önce bütün tur tamamlanır; bu yüzden ilk bulunan yol en kısa yollardan biridir.

astar-program = Program olarak A* araması
    .terms =
        Sınır
          Aramanın ulaştığı, ama henüz ötesine geçmediği hücreler.
        Sezgisel
          Ne kadar yol kaldığının tahmini. Burada, hiç duvar olmasaydı bitişe kalan adım sayısıdır.
        Kabul edilebilir
          Asla fazla tahmin etmeyen sezgisele denir. A* bununla hep en kısa yollardan birini bulur.
        Öncelik kuyruğu
          Ne kadar geç girmiş olursa olsun, en düşük puanlının önce çıktığı bekleme sırası.
    .lines =
        adım[başlangıç] = 0
        başlangıcı kuyruğa ekle
        kuyruk boş olmadığı sürece:
         hücre = adım + tahmin toplamı en düşük olanı çıkar
         eğer hücre bitiş ise:
          döndür adım[hücre]
         hücreden bir adım uzaktaki her komşu için:
          eğer adım[komşu] yoksa ya da > adım[hücre] + 1 ise:
           adım[komşu] = adım[hücre] + 1
           komşuyu kuyruğa ekle
        döndür “yol yok”
    .remark = Öncelik kuyruğu sınırı tutar. Her tahmin 0 olsaydı bu, genişlik öncelikli arama olurdu.

question-turns-back = Kaç kez geri dönersin?
question-steps-walked = Hücreden hücreye kaç adım yürürsün?
question-shortest-route = En kısa yol, hücreden hücreye kaç adımdır?
question-dead-ends = En başta kaç çıkmaz yol var?
question-rounds = Kaç tur gölgelemen gerekir?
question-marked-route = Tek noktalı yol, hücreden hücreye kaç adımdır?
question-highest-count = Sayacın en çok kaça çıkar?
question-last-count = Son hücreye adım atarken sayacın kaçtır?
question-cells-numbered = Kaç hücreye { $number } yazılır?
question-highest-from-start = Başlangıcın rengindeki en büyük sayı kaçtır?
question-highest-from-finish = Bitişin rengindeki en büyük sayı kaçtır?
question-start-score = Başlangıç hücresinin puanı kaçtır?
question-cells-shaded = Başlangıç ve bitiş dahil kaç hücre gölgelersin?
question-first-number = Başlangıç hücresine ilk hangi sayı yazılır?
question-steps-to-finish = Bitişe ilk kez kaç adım sonra varırsın?

caption-steps = { $count } adım
caption-cells = { $count } hücre
caption-shaded-so-far = { $round }. turdan sonra: { $shaded } hücre gölgeli.
caption-all-shaded = { $round }. turdan sonra hiç kalmadı. Yol { $route } adım.
caption-numbered-as-far-as = { $number } sayısına kadar numaralandı.
caption-numbered-so-far = Şimdiye kadar { $numbered } hücre numaralandı.
caption-finish-numbered = Bitiş { $route } adım uzakta; { $numbered } hücre numaralandı.
caption-fronts-touch = İki renk birbirine değdi. Yol { $route } adım.
caption-frontier = Arama sürüyor. Sınır, kesik çizgili kutulardır.
caption-start-shaded = Başlangıç gölgelendi. Kesik çizgili kutular bekliyor.
caption-lowest-score = Bekleyen en düşük puan { $steps }+{ $guess }; sıra onda.
caption-scores-tie = Puanlar eşit: { $score }. Sıra, tahmini küçük olan { $steps }+{ $guess } hücresinde.
caption-finish-shaded = Bitiş { $route } adım uzakta; { $shaded } hücre gölgelendi.
caption-new-junction = Yeni bir kavşak: ilk noktasız koridora gir.
caption-dead-end = Çıkmaz yol: geri dön.
caption-old-junction = Yeni koridor eski bir kavşağa çıktı: geri dön.
caption-no-dot = Kavşağa geri geldin: noktasız koridora gir.
caption-one-dot = Her koridorda nokta var: tek noktalı olana gir.
caption-count-at-ring = { $walked } adım sonra, halkada, sayaç { $count } olur.
caption-robot-begins = Robot başta neredeyse hiçbir duvarı bilmez.
caption-robot-proves = { $walked } adım sonra, { $route } adımlık yolun en kısa olduğu kanıtlandı.
caption-chalked-out = { $walked } adımda çıktın. Tek noktalar { $route } adımlık bir yol gösteriyor.
caption-at-ring = { $walked } adım sonra halkadasın.
caption-walked-out = { $walked } adımda çıktın; bulunan yol { $route } adım.
caption-hand-comes-back = Neden sayıyoruz? Yalnızca duvarı izleyen el { $walked } adım sonra başlangıca döner.
caption-bfs-numbers = Aynı labirentte genişlik öncelikli numaralama { $numbered }, A* ise { $shaded } hücre gölgeler.
caption-misses-star = { $walked } adım sonra yine aynı yerleri dolaşıyor; yıldızı kaçırdı.

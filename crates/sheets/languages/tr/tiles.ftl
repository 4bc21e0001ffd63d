### A suffix changes with the sound before it, so no value takes one.

goal-title = Amacın
first-goal = Önce { counted-tokens } aynı anda üçgenlerin üzerinde durmalı.
second-goal = Sonra { counted-tokens } karelerin üzerine gelmeli. Her piyon herhangi bir üçgeni ya da kareyi kullanabilir. Tek bir çözüm vardır ve { $moves } hamle sürer.
set-up-title = Hazırlık
set-up = Parçaları kes. 1. karoyu, N oku senden uzağı gösterecek şekilde koy: o yön kuzeydir. Her piyonu kendi harfine, pulu da Merdiven’e koy. Diğer karoları sıralı tut. Onlara istediğin zaman bakabilirsin.
rules-title = Nasıl oynanır?
rules =
    Eylemler hep bu sırayla tekrarlanır: Merdiven, Kuzey, Doğu, Arama, Güney, Batı. Her eylem için onu yapacak bir piyon seç, sonra pulu ilerlet.
    Hiçbir eylemi atlayamazsın. Hiçbir piyon eylemi yapamıyorsa tıkandın demektir: baştan başla.
    Kuzey, Doğu, Güney ve Batı bir piyonu o yöne kaydırır. Piyon merdiven noktalarının üzerinden kayabilir, iki kapının birleştiği yerden başka karoya geçebilir. Kapı, karonun kenarındaki boşluktur.
    Merdiven için bir piyon, bir merdivenin ucundaki noktada durmalıdır.
    Arama için bir piyon, kapısı boş bir yere bakan büyüteçli bir hücrede durmalı ve konacak karo kalmış olmalıdır. Piyon yerinde kalır.
    Hiçbir piyon, herhangi bir piyonun durduğu ya da üzerinden kaydığı hücreye giremez. Kullanılan hücreleri, başlangıç hücreleri dahil, kurşun kalemle hafifçe işaretle.
picture-captions =
    Kayma: bir ya da daha çok hücre düz git. İstediğin yerde dur, ama duvardan asla geçme.
    Merdiven: bir noktadan ötekine atla; iki yön de olur. Aradaki hücreler kullanılmış sayılmaz.
    Arama: sıradaki karoyu, oku piyondan uzağı gösterecek şekilde kapı kapıya koy.
actions =
    Merdiven
    Kuzey
    Doğu
    Arama
    Güney
    Batı
example-title = Örnek bir ilk tur
example-caption = Bu seninki değil, başka bir bulmaca. Her halka bir hamlenin bittiği yeri gösterir.
climbs = Merdiven: { $token } bir noktada duruyor ve öteki uca atlıyor. “{ $token }” yaz.
slides = { $way }: { $token } piyonu { $cells } hücre kayıyor. “{ $token } { $cells }” yaz.
searches = Arama: { $token } büyüteçli hücrede duruyor; 2. karo o hücrenin kapısına konur. “{ $token } karo 2” yaz.
notes-title = Hamlelerin
notes = Her hamleyi kurşun kalemle yaz; her satır bir turdur. Böylece tıkanırsan son seçimine dönebilirsin.
cut-out = Kes ve çıkar
marker = pul
tile = karo
key-explanation = Tabloyu satır satır oku. “A 3”, A piyonu üç hücre kayar demektir; “A karo 2” ise arama yapar ve 2. karoyu koyar demektir. Resimdeki halka bir hamlenin bittiği yeri gösterir. Üçgen ve kare, bütün piyonları bu şekillere getiren hamleleri gösterir.
pieces-description = Kesilecek parçalar: dörde dört hücreli karolar, ardından piyonlar, pul ve eylem şeridi.
key-description = Yerleştirilmiş karolar ve her piyonun yolu. Tabloda da aynı hamleler var.

counted-tokens = { $tokens ->
        [2] iki piyon da
       *[other] { $tokens } piyonun hepsi
    }

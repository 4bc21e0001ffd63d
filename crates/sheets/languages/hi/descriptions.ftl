shaped = { $shape } के आकार की भूलभुलैया।
scene = प्राकृतिक दृश्य से गुज़रती घुमावदार सड़कों की भूलभुलैया।
round = गोल भूलभुलैया।
word = “{ $word }” के अक्षरों के आकार की भूलभुलैया।
own-shape = एक चित्र के आकार की भूलभुलैया।
boxes = खानों वाली भूलभुलैया: चौड़ाई में { $columns } और ऊँचाई में { $rows }।
qr-code = क्यूआर कोड, जिससे यह भूलभुलैया स्क्रीन पर खुलती है।

ends = शुरुआत { $start } है और मंज़िल { $finish } है।
places =
    ऊपर बाईं ओर
    ऊपर
    ऊपर दाईं ओर
    बाईं ओर
    बीच में
    दाईं ओर
    नीचे बाईं ओर
    नीचे
    नीचे दाईं ओर

route = रास्ता, कदमों में: { $steps }।
long-route = रास्ते में कुल कदम: { $count }।
ways =
    ऊपर
    ऊपर-दाएँ
    दाएँ
    नीचे-दाएँ
    नीचे
    नीचे-बाएँ
    बाएँ
    ऊपर-बाएँ

# Each noun is in the oblique case, since a postposition follows it.
shape-rectangle = आयत
shape-oval = दीर्घवृत्त
shape-triangle = त्रिभुज
shape-hexagon = षट्भुज
shape-diamond = समचतुर्भुज
shape-heart = दिल
shape-star = तारे
shape-moon = चाँद
shape-house = घर
shape-rocket = रॉकेट
shape-cat = बिल्ली
shape-rabbit = खरगोश
shape-fish = मछली
shape-butterfly = तितली
shape-egg = अंडे
shape-pumpkin = कद्दू
shape-tree = पेड़
shape-snowman = बर्फ़ के पुतले
shape-dog = कुत्ते
shape-mouse = चूहे
shape-pig = सूअर
shape-cow = गाय
shape-sheep = भेड़
shape-hen = मुर्गी
shape-chick = चूज़े
shape-duck = बत्तख
shape-bear = भालू
shape-lion = शेर
shape-elephant = हाथी
shape-frog = मेंढक
shape-owl = उल्लू
shape-hedgehog = काँटेदार जंगली चूहे
shape-penguin = पेंगुइन
shape-dinosaur = डायनासोर
shape-dragon = ड्रैगन
shape-bee = मधुमक्खी
shape-ladybird = लेडीबर्ड
shape-snail = घोंघे
shape-whale = व्हेल
shape-octopus = ऑक्टोपस
shape-crab = केकड़े
shape-turtle = कछुए
shape-planet = ग्रह
shape-flying-saucer = उड़न तश्तरी
shape-alien = एलियन
shape-robot = रोबोट
shape-car = कार
shape-bus = बस
shape-train = रेलगाड़ी
shape-tractor = ट्रैक्टर
shape-boat = नाव
shape-submarine = पनडुब्बी
shape-aeroplane = हवाई जहाज़
shape-hot-air-balloon = गरम हवा के गुब्बारे
shape-apple = सेब
shape-strawberry = स्ट्रॉबेरी
shape-orange = संतरे
shape-ice-cream = आइसक्रीम
shape-cupcake = कपकेक
shape-cake = केक
shape-doughnut = डोनट
shape-sweet = टॉफ़ी
shape-teapot = केतली
shape-flower = फूल
shape-sun = सूरज
shape-umbrella = छाते
shape-mushroom = मशरूम
shape-leaf = पत्ते
shape-ghost = भूत
shape-bat = चमगादड़
shape-spider = मकड़ी
shape-mitten = दस्ताने
shape-stocking = मोज़े
shape-present = उपहार
shape-candle = मोमबत्ती
shape-diya = दीये
shape-lantern = फ़ानूस
shape-dreidel = लट्टू
shape-jug = सुराही
shape-paper-lantern = कागज़ की कंदील
shape-balloon = गुब्बारे
shape-lighthouse = प्रकाशस्तंभ
shape-windmill = पवनचक्की
shape-anchor = लंगर
shape-sailing-ship = पाल वाले जहाज़
shape-key = चाबी
shape-crown = मुकुट
shape-violin = वायलिन
shape-guitar = गिटार
shape-rook = शतरंज के हाथी
shape-teacup = चाय के प्याले
shape-vase = फूलदान
shape-tulip = ट्यूलिप
shape-oak-leaf = बलूत के पत्ते
shape-acorn = बलूत के फल
shape-scallop = सीप
shape-fan = हाथ के पंखे
shape-bell = घंटी
shape-hourglass = रेत घड़ी
shape-pear = नाशपाती
shape-castle = किले
shape-watering-can = पानी के हज़ारे
shape-table-lamp = टेबल लैंप
shape-open-book = खुली किताब
shape-compass-rose = दिशा-चक्र

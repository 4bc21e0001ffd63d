shaped = متاهة على شكل { $shape }.
scene = متاهة من طرق متعرجة وسط منظر طبيعي.
round = متاهة دائرية.
word = متاهة على شكل حروف «{ $word }».
own-shape = متاهة على شكل صورة.
boxes = متاهة من خانات، عدد أعمدتها { $columns } وعدد صفوفها { $rows }.
qr-code = رمز استجابة سريعة يفتح هذه المتاهة على الشاشة.

ends = البداية { $start }، والنهاية { $finish }.
places =
    في أعلى اليسار
    في الأعلى
    في أعلى اليمين
    على اليسار
    في الوسط
    على اليمين
    في أسفل اليسار
    في الأسفل
    في أسفل اليمين

route = الطريق بالخطوات: { $steps }.
long-route = عدد خطوات الطريق: { $count }.
ways =
    إلى الأعلى
    إلى أعلى اليمين
    إلى اليمين
    إلى أسفل اليمين
    إلى الأسفل
    إلى أسفل اليسار
    إلى اليسار
    إلى أعلى اليسار

shape-rectangle = مستطيل
shape-oval = بيضوي
shape-triangle = مثلث
shape-hexagon = سداسي
shape-diamond = معيّن هندسي
shape-heart = قلب
shape-star = نجمة
shape-moon = هلال
shape-house = بيت
shape-rocket = صاروخ
shape-cat = قطة
shape-rabbit = أرنب
shape-fish = سمكة
shape-butterfly = فراشة
shape-egg = بيضة
shape-pumpkin = يقطينة
shape-tree = شجرة
shape-snowman = رجل ثلج
shape-dog = كلب
shape-mouse = فأر
shape-pig = خنزير
shape-cow = بقرة
shape-sheep = خروف
shape-hen = دجاجة
shape-chick = كتكوت
shape-duck = بطة
shape-bear = دب
shape-lion = أسد
shape-elephant = فيل
shape-frog = ضفدع
shape-owl = بومة
shape-hedgehog = قنفذ
shape-penguin = بطريق
shape-dinosaur = ديناصور
shape-dragon = تنين
shape-bee = نحلة
shape-ladybird = دعسوقة
shape-snail = حلزون
shape-whale = حوت
shape-octopus = أخطبوط
shape-crab = سلطعون
shape-turtle = سلحفاة
shape-planet = كوكب
shape-flying-saucer = طبق طائر
shape-alien = كائن فضائي
shape-robot = روبوت
shape-car = سيارة
shape-bus = حافلة
shape-train = قطار
shape-tractor = جرار
shape-boat = قارب
shape-submarine = غواصة
shape-aeroplane = طائرة
shape-hot-air-balloon = منطاد
shape-apple = تفاحة
shape-strawberry = حبة فراولة
shape-orange = برتقالة
shape-ice-cream = مخروط مثلجات
shape-cupcake = كعكة صغيرة
shape-cake = كعكة
shape-doughnut = كعكة دونات
shape-sweet = قطعة حلوى مغلفة
shape-teapot = إبريق شاي
shape-flower = زهرة
shape-sun = شمس
shape-umbrella = مظلة
shape-mushroom = حبة فطر
shape-leaf = ورقة شجر
shape-ghost = شبح
shape-bat = خفاش
shape-spider = عنكبوت
shape-mitten = قفاز
shape-stocking = جورب
shape-present = هدية
shape-candle = شمعة
shape-diya = مصباح ديوالي
shape-lantern = فانوس
shape-dreidel = بلبل حانوكا
shape-jug = إبريق
shape-paper-lantern = فانوس ورقي
shape-balloon = بالون
shape-lighthouse = منارة
shape-windmill = طاحونة هواء
shape-anchor = مرساة
shape-sailing-ship = سفينة شراعية
shape-key = مفتاح
shape-crown = تاج
shape-violin = كمان
shape-guitar = غيتار
shape-rook = رخ الشطرنج
shape-teacup = فنجان شاي
shape-vase = مزهرية
shape-tulip = زهرة توليب
shape-oak-leaf = ورقة بلوط
shape-acorn = ثمرة بلوط
shape-scallop = صدفة
shape-fan = مروحة يد
shape-bell = جرس
shape-hourglass = ساعة رملية
shape-pear = كمثرى
shape-castle = قلعة
shape-watering-can = مرشّة ماء
shape-table-lamp = مصباح طاولة
shape-open-book = كتاب مفتوح
shape-compass-rose = وردة الرياح

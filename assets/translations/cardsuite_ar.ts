<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ar_EG">
<context>
    <name></name>
    <message>
        <source>Install Card Suite again.</source>
        <translation>يُرجى إعادة تثبيت Card Suite.</translation>
    </message>
    <message>
        <source>In the Card Suite folder, run: {command}</source>
        <translation>في مجلد Card Suite، يُرجى تنفيذ الأمر: {command}</translation>
    </message>
    <message>
        <source>the name &quot;{name}&quot; is longer than {limit} characters</source>
        <translation>الاسم «{name}» طويل جدًا: الحد الأقصى لعدد الحروف {limit}</translation>
    </message>
    <message>
        <source>the name &quot;{name}&quot; holds a control character</source>
        <translation>الاسم «{name}» يحتوي على محرف تحكّم</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>هذا مجلد وليس ملفًا</translation>
    </message>
    <message>
        <source>the file is too large: the limit is {size} MiB</source>
        <translation>الملف كبير جدًا: الحد الأقصى {size} ميبيبايت</translation>
    </message>
    <message>
        <source>no such file or folder</source>
        <translation>لا يوجد ملف أو مجلد بهذا الاسم</translation>
    </message>
    <message>
        <source>permission denied</source>
        <translation>الوصول غير مسموح به</translation>
    </message>
    <message>
        <source>{cause}</source>
        <translation>{cause}</translation>
    </message>
    <message>
        <source>this is not a text file</source>
        <translation>هذا ليس ملفًا نصيًا</translation>
    </message>
    <message>
        <source>with --mailbox this computer serves nothing, so it takes no --listen</source>
        <translation>مع --mailbox لا يقدّم هذا الحاسوب شيئًا، فلا يُستخدم --listen</translation>
    </message>
    <message>
        <source>a game with guests is shuffled in secret, so it takes no --deal</source>
        <translation>اللعبة التي فيها ضيوف تُخلط سرًا، فلا تقبل الخيار ‎--deal‎</translation>
    </message>
    <message>
        <source>--start-at is 1 to {limit}</source>
        <translation>قيمة --start-at من 1 إلى {limit}</translation>
    </message>
    <message>
        <source>a class&apos;s --pace is a number of seconds</source>
        <translation>قيمة --pace للصف عدد من الثواني</translation>
    </message>
    <message>
        <source>--columns and --separator go with --deck</source>
        <translation>الخياران ‎--columns‎ و‎--separator‎ يُستخدمان مع ‎--deck‎</translation>
    </message>
    <message>
        <source>{name} was skipped: {cause}</source>
        <translation>تم تخطّي {name}: {cause}</translation>
    </message>
    <message>
        <source>{error} ({note})</source>
        <translation>{error} ({note})</translation>
    </message>
    <message>
        <source>the deck&apos;s name was shortened to {limit} characters</source>
        <translation>اختُصر اسم المجموعة إلى {limit} حرفًا</translation>
    </message>
    <message>
        <source>{name} looks the same as {other}</source>
        <translation>الصورة {name} تبدو مطابقة للصورة {other}</translation>
    </message>
    <message>
        <source>too long: a card holds {limit} characters</source>
        <translation>نص طويل: الحد الأقصى لعدد حروف البطاقة {limit}</translation>
    </message>
    <message>
        <source>a repeat of row {row}</source>
        <translation>تكرار للصف {row}</translation>
    </message>
    <message>
        <source>only half a pair: &quot;{text}&quot;</source>
        <extracomment>A row that has only one of its two cards.</extracomment>
        <translation>نصف زوج فقط: «{text}»</translation>
    </message>
    <message>
        <source>too long: a picture&apos;s name holds {limit} characters</source>
        <translation>طويل جدًا: أقصى عدد لأحرف اسم الصورة هو {limit}</translation>
    </message>
    <message>
        <source>a deck needs at least {least} pairs; this has {found}</source>
        <translation>الحد الأدنى لعدد الأزواج في المجموعة {least}، وعددها هنا {found}</translation>
    </message>
    <message>
        <source>a deck needs two pairs that have no card in common</source>
        <translation>تحتاج المجموعة إلى زوجين لا يشتركان في أي بطاقة</translation>
    </message>
    <message>
        <source>the list is too long: the limit is {limit} pairs</source>
        <translation>القائمة طويلة جدًا: الحد الأقصى لعدد الأزواج {limit}</translation>
    </message>
    <message>
        <source>too many pictures: the limit is {limit}</source>
        <translation>الصور كثيرة جدًا: الحد الأقصى {limit}</translation>
    </message>
    <message>
        <source>Sums to 10</source>
        <extracomment>Sums whose answer is at most this number, not the ways to make it.</extracomment>
        <translation>الجمع حتى 10</translation>
    </message>
    <message>
        <source>Sums to 20</source>
        <extracomment>Sums whose answer is at most this number, not the ways to make it.</extracomment>
        <translation>الجمع حتى 20</translation>
    </message>
    <message>
        <source>Times tables</source>
        <translation>جدول الضرب</translation>
    </message>
    <message>
        <source>Capital and small letters</source>
        <translation>حروف لاتينية كبيرة وصغيرة</translation>
    </message>
    <message>
        <source>Numbers with dots</source>
        <translation>أعداد ونقاط</translation>
    </message>
    <message>
        <source>Clocks</source>
        <translation>ساعات</translation>
    </message>
    <message>
        <source>Fractions</source>
        <translation>كسور</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>تفاحة</translation>
    </message>
    <message>
        <source>balloon</source>
        <translation>بالون</translation>
    </message>
    <message>
        <source>bee</source>
        <translation>نحلة</translation>
    </message>
    <message>
        <source>boat</source>
        <translation>قارب</translation>
    </message>
    <message>
        <source>butterfly</source>
        <translation>فراشة</translation>
    </message>
    <message>
        <source>car</source>
        <translation>سيارة</translation>
    </message>
    <message>
        <source>cat</source>
        <translation>قطة</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>تاج</translation>
    </message>
    <message>
        <source>duck</source>
        <translation>بطة</translation>
    </message>
    <message>
        <source>elephant</source>
        <translation>فيل</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>سمكة</translation>
    </message>
    <message>
        <source>flower</source>
        <translation>زهرة</translation>
    </message>
    <message>
        <source>frog</source>
        <translation>ضفدع</translation>
    </message>
    <message>
        <source>house</source>
        <translation>بيت</translation>
    </message>
    <message>
        <source>key</source>
        <translation>مفتاح</translation>
    </message>
    <message>
        <source>ladybird</source>
        <translation>دعسوقة</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>قمر</translation>
    </message>
    <message>
        <source>mushroom</source>
        <translation>فطر</translation>
    </message>
    <message>
        <source>owl</source>
        <translation>بومة</translation>
    </message>
    <message>
        <source>rainbow</source>
        <translation>قوس قزح</translation>
    </message>
    <message>
        <source>rocket</source>
        <translation>صاروخ</translation>
    </message>
    <message>
        <source>snail</source>
        <translation>حلزون</translation>
    </message>
    <message>
        <source>star</source>
        <translation>نجمة</translation>
    </message>
    <message>
        <source>sun</source>
        <translation>شمس</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>شجرة</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>مظلة</translation>
    </message>
    <message>
        <source>Playing cards</source>
        <translation>ورق اللعب</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>صور</translation>
    </message>
    <message>
        <source>it is over {limit} MB</source>
        <translation>حجم الصورة يتجاوز {limit} ميغابايت</translation>
    </message>
    <message>
        <source>it is over {limit} pixels wide or high</source>
        <translation>عرض الصورة أو ارتفاعها يتجاوز {limit} بكسل</translation>
    </message>
    <message>
        <source>it is over {limit} megapixels</source>
        <translation>دقة الصورة تتجاوز {limit} ميغابكسل</translation>
    </message>
    <message>
        <source>it is not in a format that can be read, such as JPEG or PNG</source>
        <translation>الصورة ليست بصيغة يمكن قراءتها، مثل JPEG أو PNG</translation>
    </message>
    <message>
        <source>it is too large for this computer&apos;s memory</source>
        <translation>الصورة أكبر مما تتسع له ذاكرة هذا الحاسوب</translation>
    </message>
    <message>
        <source>it is damaged or cut short</source>
        <translation>الصورة تالفة أو ناقصة</translation>
    </message>
    <message>
        <source>this kind of document is not read: copy the list, and paste it</source>
        <translation>لا يُقرأ هذا النوع من المستندات: يمكن نسخ القائمة ولصقها</translation>
    </message>
    <message>
        <source>this kind of spreadsheet is not read: export it as Excel or CSV</source>
        <translation>لا يمكن قراءة هذا النوع من جداول البيانات: يمكن تصديره بصيغة Excel أو CSV</translation>
    </message>
    <message>
        <source>archives are not read: unpack it, and open the list or folder in it</source>
        <translation>لا يمكن قراءة الملفات المضغوطة: يلزم فك ضغط الملف، وفتح القائمة أو المجلد من داخله</translation>
    </message>
    <message>
        <source>{kind}: {way_out}</source>
        <translation>{kind}: {way_out}</translation>
    </message>
    <message>
        <source>the list is too long: the limit is {limit} lines</source>
        <translation>القائمة طويلة جدًا: الحد الأقصى لعدد الأسطر {limit}</translation>
    </message>
    <message>
        <source>the list is too large: the limit is {size} MiB</source>
        <translation>القائمة كبيرة جدًا: الحد الأقصى {size} ميبيبايت</translation>
    </message>
    <message>
        <source>there is no column {column}: the last is {last}</source>
        <translation>لا يوجد عمود {column}: آخر عمود هو {last}</translation>
    </message>
    <message>
        <source>not in the table: &quot;{text}&quot;</source>
        <extracomment>A table here has rows and columns.</extracomment>
        <translation>خارج الجدول: «{text}»</translation>
    </message>
    <message>
        <source>a heading: &quot;{text}&quot;</source>
        <translation>عنوان: «{text}»</translation>
    </message>
    <message>
        <source>the header: &quot;{text}&quot;</source>
        <translation>صف العناوين: «{text}»</translation>
    </message>
    <message>
        <source>there is no sheet &quot;{name}&quot;; the sheets are: {names}</source>
        <translation>لا توجد ورقة باسم «{name}»؛ الأوراق هي: {names}</translation>
    </message>
    <message>
        <source>this spreadsheet has a password: save a copy without one</source>
        <translation>جدول البيانات هذا محمي بكلمة مرور: يلزم حفظ نسخة من دونها</translation>
    </message>
    <message>
        <source>this file is damaged, or is no spreadsheet: save it as CSV</source>
        <translation>هذا الملف تالف، أو ليس جدول بيانات: يمكن حفظه بصيغة CSV</translation>
    </message>
    <message>
        <source>the spreadsheet is too large, has a stray cell far from the rest, or is damaged: copy the list to a new one</source>
        <translation>جدول البيانات كبير جدًا، أو فيه خلية شاردة بعيدة عن البقية، أو تالف: يمكن نسخ القائمة إلى جدول جديد</translation>
    </message>
    <message>
        <source>this deck file is damaged: ask for it again</source>
        <translation>ملف المجموعة هذا تالف: يُرجى طلبه من جديد</translation>
    </message>
    <message>
        <source>this deck file needs a newer version of Card Suite</source>
        <translation>ملف المجموعة هذا يحتاج إلى إصدار أحدث من Card Suite</translation>
    </message>
    <message>
        <source>long names on cards were shortened to {limit} characters</source>
        <translation>اختُصرت الأسماء الطويلة على البطاقات إلى {limit} حرفًا</translation>
    </message>
    <message>
        <source>the sound of &quot;{name}&quot; is damaged, and was skipped</source>
        <translation>صوت «{name}» تالف، فتم تخطيه</translation>
    </message>
    <message>
        <source>the deck is too large for one file: the limit is {size} MiB</source>
        <translation>المجموعة أكبر من أن يسعها ملف واحد: الحد الأقصى {size} ميبيبايت</translation>
    </message>
    <message>
        <source>other sheets were left out: {names}</source>
        <translation>استُبعدت أوراق العمل الأخرى: {names}</translation>
    </message>
    <message>
        <source>these sounds are not in the list&apos;s folder: {names}</source>
        <translation>هذه الأصوات ليست في مجلد القائمة: {names}</translation>
    </message>
    <message>
        <source>only the first {limit} sounds were kept</source>
        <translation>احتُفظ بأول {limit} صوت فقط</translation>
    </message>
    <message>
        <source>row {row}: left out, {cause}</source>
        <translation>الصف {row} مستبعد: {cause}</translation>
    </message>
    <message>
        <source>columns read: {used}; left out: {unused}</source>
        <translation>الأعمدة المقروءة: {used}؛ المستبعدة: {unused}</translation>
    </message>
    <message>
        <source>a game has {low} to {high} pairs</source>
        <translation>عدد الأزواج في اللعبة من {low} إلى {high}</translation>
    </message>
    <message>
        <source>a deal number is 0 to {high}</source>
        <translation>رقم التوزيعة من 0 إلى {high}</translation>
    </message>
    <message>
        <source>a peek is 0 to {limit} seconds</source>
        <translation>مدة النظرة الخاطفة بالثواني من 0 إلى {limit}</translation>
    </message>
    <message>
        <source>the pace is 0 to {limit} seconds, or &quot;click&quot;</source>
        <translation>مدة ظهور البطاقتين بالثواني من 0 إلى {limit}، أو «click»</translation>
    </message>
    <message>
        <source>a player needs a name other than &quot;Nobody&quot;</source>
        <translation>يحتاج اللاعب إلى اسم غير «لا أحد»</translation>
    </message>
    <message>
        <source>this game needs a second player: a name or a computer</source>
        <translation>تحتاج هذه اللعبة إلى لاعب ثانٍ: شخص أو حاسوب</translation>
    </message>
    <message>
        <source>this game seats at most {limit} players</source>
        <translation>الحد الأقصى لعدد اللاعبين في هذه اللعبة {limit}</translation>
    </message>
    <message>
        <source>two players are named &quot;{name}&quot;: change one name</source>
        <translation>هناك لاعبان باسم «{name}»: يُرجى تغيير أحد الاسمين</translation>
    </message>
    <message>
        <source>there is no level &quot;{level}&quot;: the levels are {levels}</source>
        <translation>لا يوجد مستوى باسم «{level}»: المستويات هي {levels}</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is to be helped, but is not a player</source>
        <translation>طُلبت يد العون للاسم «{name}»، وهو ليس بين أسماء اللاعبين</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>الملف فارغ</translation>
    </message>
    <message>
        <source>the file has no numbers: a game starts with a line of two counts</source>
        <translation>الملف خالٍ من الأعداد: تبدأ اللعبة بسطر فيه عددان</translation>
    </message>
    <message>
        <source>two counts are needed: the table deck&apos;s size and each player&apos;s</source>
        <extracomment>A deck here is a player&apos;s or the table&apos;s pile in the shedding game.</extracomment>
        <translation>يلزم عددان: حجم رزمة الطاولة وحجم رزمة كل لاعب</translation>
    </message>
    <message>
        <source>too few cards: expected {expected}, found {found}</source>
        <translation>البطاقات أقل من اللازم: المتوقع {expected}، والموجود {found}</translation>
    </message>
    <message>
        <source>too many cards: expected {expected}, found {found}</source>
        <translation>البطاقات أكثر من اللازم: المتوقع {expected}، والموجود {found}</translation>
    </message>
    <message>
        <source>the count &quot;{text}&quot; is out of range: counts are 0 to {limit}</source>
        <translation>العدد «{text}» خارج النطاق: عدد البطاقات من 0 إلى {limit}</translation>
    </message>
    <message>
        <source>a card cannot be 0</source>
        <translation>لا يمكن أن تكون قيمة البطاقة 0</translation>
    </message>
    <message>
        <source>the card &quot;{text}&quot; is out of range: cards are -{limit} to {limit}</source>
        <translation>البطاقة «{text}» خارج النطاق: قيم البطاقات من ‎-{limit}‎ إلى {limit}</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is ambiguous: write a card without a thousands separator, and put a space between cards</source>
        <translation>القيمة «{text}» ملتبسة: تُكتب البطاقة من دون فاصل الآلاف، وتوضع مسافة بين البطاقات</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is a fraction, not a whole number</source>
        <translation>القيمة «{text}» كسر وليست عددًا صحيحًا</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is not a whole number</source>
        <translation>القيمة «{text}» ليست عددًا صحيحًا</translation>
    </message>
    <message>
        <source>Everyday games</source>
        <translation>ألعاب عادية</translation>
    </message>
    <message>
        <source>One to three cards each</source>
        <translation>من بطاقة إلى ثلاث لكل لاعب</translation>
    </message>
    <message>
        <source>Equal cards</source>
        <translation>بطاقات متساوية</translation>
    </message>
    <message>
        <source>Negative cards</source>
        <translation>بطاقات سالبة</translation>
    </message>
    <message>
        <source>Turns that move many cards</source>
        <extracomment>A turn is one player&apos;s go, not a round of a class.</extracomment>
        <translation>أدوار تنقل بطاقات كثيرة</translation>
    </message>
    <message>
        <source>A giver with too few cards</source>
        <translation>بطاقات المعطي لا تكفي</translation>
    </message>
    <message>
        <source>Each way of ending</source>
        <translation>كل النهايات الممكنة</translation>
    </message>
    <message>
        <source>No turns to play</source>
        <translation>لا أدوار للعب</translation>
    </message>
    <message>
        <source>The largest values</source>
        <translation>أكبر القيم</translation>
    </message>
    <message>
        <source>The largest decks</source>
        <extracomment>A deck here is a player&apos;s or the table&apos;s pile in the shedding game.</extracomment>
        <translation>أكبر الرزم</translation>
    </message>
    <message>
        <source>Your own games</source>
        <translation>ألعابك الخاصة</translation>
    </message>
    <message>
        <source>a folder must hold 1 to {limit} games</source>
        <translation>يجب أن يكون عدد الألعاب في المجلد من 1 إلى {limit}</translation>
    </message>
    <message>
        <source>a different file is already there</source>
        <translation>يوجد هناك ملف مختلف بالاسم نفسه</translation>
    </message>
    <message>
        <source>equal cards land</source>
        <translation>تستقر البطاقة على بطاقة تساويها</translation>
    </message>
    <message>
        <source>cards are compared by size, without their signs</source>
        <translation>تُقارن البطاقات بقيمها المطلقة، من دون إشاراتها</translation>
    </message>
    <message>
        <source>every deck is read from top to bottom</source>
        <extracomment>A deck here is a player&apos;s or the table&apos;s pile in the shedding game.</extracomment>
        <translation>تُقرأ كل الرزم من الأعلى إلى الأسفل</translation>
    </message>
    <message>
        <source>the table deck is read from top to bottom</source>
        <translation>تُقرأ رزمة الطاولة من الأعلى إلى الأسفل</translation>
    </message>
    <message>
        <source>the players&apos; decks are read from top to bottom</source>
        <translation>تُقرأ رزمتا اللاعبَين من الأعلى إلى الأسفل</translation>
    </message>
    <message>
        <source>the second player starts, or a card&apos;s sign is read the other way</source>
        <translation>يبدأ اللاعب الثاني، أو تُفهم إشارة البطاقة معكوسة</translation>
    </message>
    <message>
        <source>the receiver&apos;s top card is not read again after a card lands</source>
        <translation>لا تُعاد قراءة البطاقة العليا للمتلقي بعد أن تستقر بطاقة</translation>
    </message>
    <message>
        <source>a giver with too few cards gives none</source>
        <translation>لا يعطي المعطي شيئًا إذا لم تكفِ بطاقاته</translation>
    </message>
    <message>
        <source>play stops at a giver with too few cards, before any are given</source>
        <translation>يتوقف اللعب إذا لم تكفِ بطاقات المعطي، قبل أن يعطي أيًا منها</translation>
    </message>
    <message>
        <source>a giver with too few cards bins the cards that it lacks</source>
        <extracomment>The bin is the discard pile, not a rubbish bin.</extracomment>
        <translation>تُحسب البطاقات الناقصة في السلة إذا لم تكفِ بطاقات المعطي</translation>
    </message>
    <message>
        <source>the giver has too few cards, and its empty deck is read</source>
        <translation>لا تكفي بطاقات المعطي وتُقرأ رزمته الفارغة</translation>
    </message>
    <message>
        <source>play goes on after a deck is empty</source>
        <translation>يستمر اللعب بعد أن تفرغ إحدى الرزم</translation>
    </message>
    <message>
        <source>play goes on after a deck is empty, and nothing lands on it</source>
        <translation>يستمر اللعب بعد أن تفرغ إحدى الرزم، ولا يستقر عليها شيء</translation>
    </message>
    <message>
        <source>play goes on after a deck is empty, with 0 as its top card</source>
        <translation>يستمر اللعب بعد أن تفرغ إحدى الرزم، وتُعدّ بطاقتها العليا 0</translation>
    </message>
    <message>
        <source>play goes on after a deck is empty, until it is asked for a card</source>
        <translation>يستمر اللعب بعد أن تفرغ إحدى الرزم إلى أن تُطلب منها بطاقة</translation>
    </message>
    <message>
        <source>only one player&apos;s deck is tested for empty after a turn</source>
        <translation>لا يُتحقق بعد الدور إلا من فراغ رزمة لاعب واحد</translation>
    </message>
    <message>
        <source>the wrong deck is tested for empty while one player gives</source>
        <translation>يُتحقق من فراغ الرزمة الخطأ حين يعطي أحد اللاعبين</translation>
    </message>
    <message>
        <source>one turn too many is played after a player&apos;s deck is empty</source>
        <translation>يُلعب دور زائد بعد أن تفرغ رزمة أحد اللاعبين</translation>
    </message>
    <message>
        <source>one turn too many is played after the table deck is empty</source>
        <translation>يُلعب دور زائد بعد أن تفرغ رزمة الطاولة</translation>
    </message>
    <message>
        <source>the last table card is never played</source>
        <translation>لا تُلعب آخر بطاقة في رزمة الطاولة</translation>
    </message>
    <message>
        <source>counting stops at a large table card</source>
        <translation>يتوقف العد عند بطاقة طاولة كبيرة</translation>
    </message>
    <message>
        <source>a card is held in 16 bits</source>
        <translation>تُخزَّن البطاقة في 16 بتًا</translation>
    </message>
    <message>
        <source>there are no turns to play</source>
        <translation>لا توجد أدوار للعب</translation>
    </message>
    <message>
        <source>a deck grows past 1,000 cards</source>
        <translation>تتجاوز إحدى الرزم 1000 بطاقة</translation>
    </message>
    <message>
        <source>the table deck starts empty</source>
        <translation>تبدأ رزمة الطاولة فارغة</translation>
    </message>
    <message>
        <source>Most likely, a card is drawn before the table deck is tested for empty.</source>
        <extracomment>Drawn means taken from the pile.</extracomment>
        <translation>الأرجح أن بطاقة تُسحب قبل التحقق من فراغ رزمة الطاولة.</translation>
    </message>
    <message>
        <source>Most likely, a deck holds only 1,000 cards. It needs room for 2,000.</source>
        <translation>الأرجح أن إحدى الرزم لا تتسع إلا لـ1000 بطاقة. يلزمها مكان لـ2000.</translation>
    </message>
    <message>
        <source>the bin gets more than 100 cards</source>
        <extracomment>The bin is the discard pile, not a rubbish bin.</extracomment>
        <translation>يذهب أكثر من 100 بطاقة إلى السلة</translation>
    </message>
    <message>
        <source>a table card asks for far more cards than there are</source>
        <translation>تطلب بطاقة الطاولة بطاقات أكثر بكثير من الموجود</translation>
    </message>
    <message>
        <source>a table card asks for more than 1,000 cards</source>
        <translation>تطلب بطاقة الطاولة أكثر من 1000 بطاقة</translation>
    </message>
    <message>
        <source>a card is above 1,000 or below -1,000</source>
        <translation>تزيد قيمة إحدى البطاقات على 1000 أو تقل عن سالب 1000</translation>
    </message>
    <message>
        <source>a deck starts with more than 100 cards</source>
        <translation>تبدأ إحدى الرزم بأكثر من 100 بطاقة</translation>
    </message>
    <message>
        <source>the giver has too few cards</source>
        <translation>لا تكفي بطاقات المعطي</translation>
    </message>
    <message>
        <source>Wrong answers</source>
        <translation>إجابات خاطئة</translation>
    </message>
    <message>
        <source>Words around the right number</source>
        <translation>كلمات حول العدد الصائب</translation>
    </message>
    <message>
        <source>Crashes</source>
        <translation>أعطال</translation>
    </message>
    <message>
        <source>No answer in time</source>
        <translation>لا إجابة في الوقت المحدد</translation>
    </message>
    <message>
        <source>Too much output</source>
        <translation>مخرجات أكثر من اللازم</translation>
    </message>
    <message>
        <source>{right} of {games} right ({percent}%)</source>
        <translation>الإجابات الصحيحة: {right} من {games} ({percent}%)</translation>
    </message>
    <message>
        <source>{kind}: {count}</source>
        <translation>{kind}: {count}</translation>
    </message>
    <message>
        <source>Not tried, because it never answered: {count}</source>
        <translation>ألعاب لم تُجرَّب لأن البرنامج لم يُجب قط: {count}</translation>
    </message>
    <message>
        <source>Print the number alone.</source>
        <translation>المطلوب طباعة العدد وحده.</translation>
    </message>
    <message>
        <source>{one}, and {other}</source>
        <translation>{one}، و{other}</translation>
    </message>
    <message>
        <source>{count} of your {total} failures are those of a game in which {mistake}.</source>
        <translation>{count} من إخفاقاتك البالغ عددها {total} تطابق لعبةً تسير هكذا: {mistake}.</translation>
    </message>
    <message>
        <source>{count} of your {total} wrong answers are those of a game in which {mistake}.</source>
        <translation>{count} من إجاباتك الخاطئة البالغ عددها {total} تطابق لعبةً تسير هكذا: {mistake}.</translation>
    </message>
    <message>
        <source>Your answers are those of a game in which {mistake}.</source>
        <translation>إجاباتك تطابق لعبةً تسير هكذا: {mistake}.</translation>
    </message>
    <message>
        <source>It goes wrong only in games in which {case}.</source>
        <translation>لا يخطئ البرنامج إلا حين {case}.</translation>
    </message>
    <message>
        <source>{count} of your {total} failures are in games in which {case}.</source>
        <translation>{count} من إخفاقاتك البالغ عددها {total} تقع حين {case}.</translation>
    </message>
    <message>
        <source>{sentence} {next}</source>
        <translation>{sentence} {next}</translation>
    </message>
    <message>
        <source>Another fault shows in a second game. Cards in it: {count}.</source>
        <translation>يظهر خطأ آخر في لعبة ثانية. عدد بطاقاتها: {count}.</translation>
    </message>
    <message>
        <source>status {status}</source>
        <translation>رمز الخروج {status}</translation>
    </message>
    <message>
        <source>signal {signal}</source>
        <translation>الإشارة {signal}</translation>
    </message>
    <message>
        <source>crashed ({how}{said})</source>
        <translation>تعطّل ({how}{said})</translation>
    </message>
    <message>
        <source>did not finish in time</source>
        <translation>لم ينتهِ في الوقت المحدد</translation>
    </message>
    <message>
        <source>printed too much</source>
        <translation>طبع أكثر من اللازم</translation>
    </message>
    <message>
        <source>printed &quot;{output}&quot;</source>
        <translation>طبع «{output}»</translation>
    </message>
    <message>
        <source>printed nothing</source>
        <translation>لم يطبع شيئًا</translation>
    </message>
    <message>
        <source>The answer is {answer}, and your program {did}.</source>
        <translation>الإجابة هي {answer}، لكن برنامجك {did}.</translation>
    </message>
    <message>
        <source>was stopped for using over {size} GiB of memory</source>
        <translation>أُوقف لاستخدامه أكثر من {size} غيبيبايت من الذاكرة</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; could not be run: {cause}</source>
        <translation>تعذّر تشغيل «{name}»: {cause}</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is not the address of a server, like ws://example.org:4000/v1</source>
        <translation>النص «{text}» ليس عنوان خادم، مثل ‎ws://example.org:4000/v1‎</translation>
    </message>
    <message>
        <source>type the address as the host sees it, like 192.168.1.5</source>
        <translation>يُكتب العنوان كما يراه المضيف، مثل 192.168.1.5</translation>
    </message>
    <message>
        <source>Someone typed a wrong code, and was not let in. Here is a new one.</source>
        <translation>كتب أحدهم رمزًا خاطئًا فلم يُسمح له بالدخول. إليك رمزًا جديدًا.</translation>
    </message>
    <message>
        <source>That friend did not stay. Here is a new code.</source>
        <translation>غادر الطرف الآخر. إليك رمزًا جديدًا.</translation>
    </message>
    <message>
        <source>The connection to the server was broken, so the old code no longer works. Here is a new one.</source>
        <translation>انقطع الاتصال بالخادم، فلم يعد الرمز القديم صالحًا. إليك رمزًا جديدًا.</translation>
    </message>
    <message>
        <source>That friend has another version of Card Suite. You both need the same one.</source>
        <translation>لدى الطرف الآخر إصدار آخر من Card Suite. يلزم الإصدار نفسه على الجهازين.</translation>
    </message>
    <message>
        <source>the server at {address} cannot be reached</source>
        <translation>تعذّر الوصول إلى الخادم على العنوان {address}</translation>
    </message>
    <message>
        <source>that code is wrong. The host now has a new one: ask for it</source>
        <translation>هذا الرمز خاطئ. لدى المضيف الآن رمز جديد: يُرجى طلبه</translation>
    </message>
    <message>
        <source>no game has that code. A code works only once: ask for the one that is shown now</source>
        <translation>لا توجد لعبة بهذا الرمز. يصلح الرمز لمرة واحدة فقط: يُرجى طلب الرمز المعروض الآن</translation>
    </message>
    <message>
        <source>no game was found on this network</source>
        <translation>لم يُعثر على أي لعبة في هذه الشبكة</translation>
    </message>
    <message>
        <source>nothing answers at that address. Check it, and the connection</source>
        <translation>لا استجابة من هذا العنوان. يُرجى التحقق منه ومن الاتصال</translation>
    </message>
    <message>
        <source>the host has another version of Card Suite. You both need the same one</source>
        <translation>لدى المضيف إصدار آخر من Card Suite. يلزم الإصدار نفسه على الجهازين</translation>
    </message>
    <message>
        <source>the server refuses connections, and says: {reason}</source>
        <translation>يرفض الخادم الاتصالات ويقول: {reason}</translation>
    </message>
    <message>
        <source>the game has gone on without you: the host gave your seat away</source>
        <translation>استمرت اللعبة من دونك: أعطى المضيف مقعدك لغيرك</translation>
    </message>
    <message>
        <source>the host has gone. Ask for a new code</source>
        <translation>غادر المضيف. يُرجى طلب رمز جديد</translation>
    </message>
    <message>
        <source>Your games were saved by a newer Card Suite, so {path} is left untouched and nothing is being saved. Update Card Suite to use it.</source>
        <translation>حُفظت ألعابك بإصدار أحدث من Card Suite، لذا تُرك {path} كما هو ولا يُحفظ شيء الآن. يلزم تحديث Card Suite لاستخدامه.</translation>
    </message>
    <message>
        <source>the folder has gone; its drive may be disconnected</source>
        <translation>اختفى المجلد؛ ربما فُصل محرك الأقراص الذي يحويه</translation>
    </message>
    <message>
        <source>Nothing can be saved in {folder} just now ({cause}). Play on: while this window is open, everything is kept and will be saved as soon as it can be.</source>
        <translation>لا يمكن حفظ شيء في {folder} الآن ({cause}). يمكن متابعة اللعب: ما دامت هذه النافذة مفتوحة فلن يضيع شيء، وسيُحفظ كل شيء حالما يمكن ذلك.</translation>
    </message>
    <message>
        <source>The file of saved games was damaged, and has been rebuilt. Games recovered: {games}. The damaged file is kept as {path}.</source>
        <translation>كان ملف الألعاب المحفوظة تالفًا، وقد أُعيد بناؤه. عدد الألعاب التي سلمت: {games}. الملف التالف محفوظ باسم {path}.</translation>
    </message>
    <message>
        <source>The file of saved games was missing, and has been rebuilt.</source>
        <translation>كان ملف الألعاب المحفوظة مفقودًا، وقد أُعيد بناؤه.</translation>
    </message>
    <message>
        <source>{repair} Games restored from the latest backup: {restored}.</source>
        <translation>{repair} عدد الألعاب المستعادة من آخر نسخة احتياطية: {restored}.</translation>
    </message>
    <message>
        <source>a deck needs a name</source>
        <translation>تحتاج المجموعة إلى اسم</translation>
    </message>
    <message>
        <source>there is already a deck named &quot;{name}&quot;</source>
        <translation>توجد بالفعل مجموعة باسم «{name}»</translation>
    </message>
    <message>
        <source>the data folder is in {name}, but there is no such user</source>
        <translation>مجلد البيانات في {name}، لكن لا يوجد مستخدم بهذا الاسم</translation>
    </message>
    <message>
        <source>this player has played against &quot;{name}&quot;, so the two cannot be one player</source>
        <translation>سبق لهذا اللاعب أن لعب ضد «{name}»، فلا يمكن أن يكونا لاعبًا واحدًا</translation>
    </message>
    <message>
        <source>there is no deck, file or folder named &quot;{name}&quot;; the decks are: {names}</source>
        <translation>لا توجد مجموعة ولا ملف ولا مجلد باسم «{name}»؛ المجموعات هي: {names}</translation>
    </message>
    <message>
        <source>Memory</source>
        <extracomment>The name of the game of finding pairs, not a computer&apos;s memory.</extracomment>
        <translation>لعبة الذاكرة</translation>
    </message>
    <message>
        <source>Find the pairs with friends, alone or against the computer.</source>
        <translation>البحث عن البطاقات المتطابقة مع أصدقائك، أو وحدك، أو ضد الحاسوب.</translation>
    </message>
    <message>
        <source>Shedding Game</source>
        <extracomment>A card game whose players try to get rid of their cards.</extracomment>
        <translation>لعبة التخلّص</translation>
    </message>
    <message>
        <source>Open a game file and watch it, with every card explained.</source>
        <translation>فتح ملف لعبة ومشاهدتها، مع شرح لكل بطاقة.</translation>
    </message>
    <message>
        <source>Tic-Tac-Toe</source>
        <translation>إكس أو</translation>
    </message>
    <message>
        <source>Get three in a row before a friend or the computer does.</source>
        <extracomment>A row is a line of three marks.</extracomment>
        <translation>الهدف ثلاث علامات على خط واحد قبل صديقك أو الحاسوب.</translation>
    </message>
    <message>
        <source>choose a program, or type the command that runs it</source>
        <translation>يُرجى اختيار برنامج، أو كتابة الأمر الذي يشغّله</translation>
    </message>
    <message>
        <source>to make a deck of pictures, drop the folder that holds them</source>
        <translation>لإنشاء مجموعة من الصور، يكفي إفلات المجلد الذي يحتويها</translation>
    </message>
    <message>
        <source>to make a deck of sounds, drop the folder that holds them</source>
        <translation>لإنشاء مجموعة من الأصوات، يكفي إفلات المجلد الذي يحتويها</translation>
    </message>
    <message>
        <source>this edition cannot read HEIC photos. Save the photo as JPEG first.</source>
        <translation>هذه النسخة لا تقرأ صور HEIC. يُرجى حفظ الصورة بصيغة JPEG أولًا.</translation>
    </message>
    <message>
        <source>the HEIC decoder is not installed. Save the photo as JPEG first, or add the decoder. {remedy}</source>
        <translation>أداة فك ترميز HEIC غير مثبّتة. يُرجى حفظ الصورة بصيغة JPEG أولًا، أو إضافة الأداة. {remedy}</translation>
    </message>
    <message>
        <source>the text is too long: the limit is {limit} characters</source>
        <translation>النص طويل جدًا: الحد الأقصى {limit} حرف</translation>
    </message>
    <message>
        <source>the text has too many lines: the limit is {limit}</source>
        <translation>أسطر النص كثيرة جدًا: الحد الأقصى {limit}</translation>
    </message>
    <message>
        <source>a line is too long: the limit is {limit} characters</source>
        <translation>أحد الأسطر طويل جدًا: الحد الأقصى {limit} حرف</translation>
    </message>
    <message>
        <source>a code with words comes from another version of Card Suite. You both need the same one</source>
        <translation>الرمز الذي فيه كلمات يأتي من إصدار آخر من Card Suite. يلزم الإصدار نفسه على الجهازين</translation>
    </message>
    <message>
        <source>a code has nine digits, in three groups of three</source>
        <translation>يتكوّن الرمز من تسعة أرقام، في ثلاث مجموعات من ثلاثة</translation>
    </message>
    <message>
        <source>a digit of that code is wrong. Check it with the host</source>
        <translation>أحد أرقام هذا الرمز خاطئ. يُرجى التحقق منه مع المضيف</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is not an address to listen on, like 192.168.1.5</source>
        <translation>«{text}» ليس عنوانًا للاستقبال مثل 192.168.1.5</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>حيوانات</translation>
    </message>
    <message>
        <source>bat</source>
        <extracomment>The animal.</extracomment>
        <translation>خفاش</translation>
    </message>
    <message>
        <source>bear</source>
        <translation>دب</translation>
    </message>
    <message>
        <source>camel</source>
        <translation>جمل</translation>
    </message>
    <message>
        <source>cow</source>
        <translation>بقرة</translation>
    </message>
    <message>
        <source>crocodile</source>
        <translation>تمساح</translation>
    </message>
    <message>
        <source>deer</source>
        <translation>غزال</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>كلب</translation>
    </message>
    <message>
        <source>flamingo</source>
        <translation>فلامنغو</translation>
    </message>
    <message>
        <source>fox</source>
        <translation>ثعلب</translation>
    </message>
    <message>
        <source>giraffe</source>
        <translation>زرافة</translation>
    </message>
    <message>
        <source>hedgehog</source>
        <translation>قنفذ</translation>
    </message>
    <message>
        <source>hen</source>
        <translation>دجاجة</translation>
    </message>
    <message>
        <source>horse</source>
        <translation>حصان</translation>
    </message>
    <message>
        <source>kangaroo</source>
        <translation>كنغر</translation>
    </message>
    <message>
        <source>lion</source>
        <translation>أسد</translation>
    </message>
    <message>
        <source>monkey</source>
        <translation>قرد</translation>
    </message>
    <message>
        <source>mouse</source>
        <extracomment>The animal.</extracomment>
        <translation>فأر</translation>
    </message>
    <message>
        <source>panda</source>
        <translation>باندا</translation>
    </message>
    <message>
        <source>penguin</source>
        <translation>بطريق</translation>
    </message>
    <message>
        <source>pig</source>
        <translation>خنزير</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>أرنب</translation>
    </message>
    <message>
        <source>rhino</source>
        <translation>وحيد القرن</translation>
    </message>
    <message>
        <source>sheep</source>
        <translation>خروف</translation>
    </message>
    <message>
        <source>snake</source>
        <translation>ثعبان</translation>
    </message>
    <message>
        <source>squirrel</source>
        <translation>سنجاب</translation>
    </message>
    <message>
        <source>zebra</source>
        <translation>حمار وحشي</translation>
    </message>
    <message>
        <source>Dinosaurs and the sea</source>
        <translation>ديناصورات وبحر</translation>
    </message>
    <message>
        <source>tyrannosaurus</source>
        <translation>تيرانوصور</translation>
    </message>
    <message>
        <source>triceratops</source>
        <translation>ترايسيراتوبس</translation>
    </message>
    <message>
        <source>stegosaurus</source>
        <translation>ستيغوصور</translation>
    </message>
    <message>
        <source>brachiosaurus</source>
        <translation>براكيوصور</translation>
    </message>
    <message>
        <source>pterodactyl</source>
        <translation>ديناصور طائر</translation>
    </message>
    <message>
        <source>ankylosaurus</source>
        <translation>أنكيلوصور</translation>
    </message>
    <message>
        <source>spinosaurus</source>
        <translation>سبينوصور</translation>
    </message>
    <message>
        <source>dinosaur egg</source>
        <translation>بيضة ديناصور</translation>
    </message>
    <message>
        <source>footprint</source>
        <translation>أثر قدم</translation>
    </message>
    <message>
        <source>bone</source>
        <translation>عظمة</translation>
    </message>
    <message>
        <source>volcano</source>
        <translation>بركان</translation>
    </message>
    <message>
        <source>whale</source>
        <translation>حوت</translation>
    </message>
    <message>
        <source>shark</source>
        <translation>قرش</translation>
    </message>
    <message>
        <source>dolphin</source>
        <translation>دلفين</translation>
    </message>
    <message>
        <source>octopus</source>
        <translation>أخطبوط</translation>
    </message>
    <message>
        <source>crab</source>
        <translation>سلطعون</translation>
    </message>
    <message>
        <source>seahorse</source>
        <translation>حصان البحر</translation>
    </message>
    <message>
        <source>starfish</source>
        <translation>نجم البحر</translation>
    </message>
    <message>
        <source>jellyfish</source>
        <translation>قنديل البحر</translation>
    </message>
    <message>
        <source>turtle</source>
        <translation>سلحفاة</translation>
    </message>
    <message>
        <source>seal</source>
        <extracomment>The animal.</extracomment>
        <translation>فقمة</translation>
    </message>
    <message>
        <source>lobster</source>
        <translation>كركند</translation>
    </message>
    <message>
        <source>seashell</source>
        <translation>صدفة</translation>
    </message>
    <message>
        <source>pufferfish</source>
        <translation>سمكة منتفخة</translation>
    </message>
    <message>
        <source>anchor</source>
        <translation>مرساة</translation>
    </message>
    <message>
        <source>lighthouse</source>
        <translation>منارة</translation>
    </message>
    <message>
        <source>Things that go, and space</source>
        <translation>مركبات وفضاء</translation>
    </message>
    <message>
        <source>aeroplane</source>
        <translation>طائرة</translation>
    </message>
    <message>
        <source>ambulance</source>
        <translation>سيارة إسعاف</translation>
    </message>
    <message>
        <source>bicycle</source>
        <translation>دراجة</translation>
    </message>
    <message>
        <source>bus</source>
        <translation>حافلة</translation>
    </message>
    <message>
        <source>crane</source>
        <extracomment>The machine.</extracomment>
        <translation>رافعة</translation>
    </message>
    <message>
        <source>digger</source>
        <translation>حفارة</translation>
    </message>
    <message>
        <source>fire engine</source>
        <translation>سيارة إطفاء</translation>
    </message>
    <message>
        <source>helicopter</source>
        <translation>مروحية</translation>
    </message>
    <message>
        <source>hot-air balloon</source>
        <translation>منطاد</translation>
    </message>
    <message>
        <source>motorbike</source>
        <translation>دراجة نارية</translation>
    </message>
    <message>
        <source>scooter</source>
        <translation>سكوتر</translation>
    </message>
    <message>
        <source>ship</source>
        <translation>سفينة</translation>
    </message>
    <message>
        <source>skateboard</source>
        <translation>لوح تزلج</translation>
    </message>
    <message>
        <source>submarine</source>
        <translation>غواصة</translation>
    </message>
    <message>
        <source>tractor</source>
        <translation>جرار</translation>
    </message>
    <message>
        <source>train</source>
        <translation>قطار</translation>
    </message>
    <message>
        <source>cable car</source>
        <translation>تلفريك</translation>
    </message>
    <message>
        <source>alien</source>
        <translation>كائن فضائي</translation>
    </message>
    <message>
        <source>astronaut</source>
        <translation>رائد فضاء</translation>
    </message>
    <message>
        <source>comet</source>
        <translation>مذنب</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>الأرض</translation>
    </message>
    <message>
        <source>flying saucer</source>
        <translation>طبق طائر</translation>
    </message>
    <message>
        <source>robot</source>
        <translation>روبوت</translation>
    </message>
    <message>
        <source>satellite</source>
        <translation>قمر صناعي</translation>
    </message>
    <message>
        <source>Saturn</source>
        <translation>زحل</translation>
    </message>
    <message>
        <source>telescope</source>
        <translation>تلسكوب</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>طعام</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>موزة</translation>
    </message>
    <message>
        <source>bread</source>
        <translation>خبز</translation>
    </message>
    <message>
        <source>broccoli</source>
        <translation>بروكلي</translation>
    </message>
    <message>
        <source>burger</source>
        <translation>برغر</translation>
    </message>
    <message>
        <source>cake</source>
        <translation>كعكة</translation>
    </message>
    <message>
        <source>carrot</source>
        <translation>جزرة</translation>
    </message>
    <message>
        <source>cheese</source>
        <translation>جبنة</translation>
    </message>
    <message>
        <source>cherries</source>
        <translation>كرز</translation>
    </message>
    <message>
        <source>chocolate</source>
        <translation>شوكولاتة</translation>
    </message>
    <message>
        <source>corn</source>
        <translation>ذرة</translation>
    </message>
    <message>
        <source>croissant</source>
        <translation>كرواسون</translation>
    </message>
    <message>
        <source>doughnut</source>
        <translation>دونات</translation>
    </message>
    <message>
        <source>egg</source>
        <translation>بيضة</translation>
    </message>
    <message>
        <source>grapes</source>
        <translation>عنب</translation>
    </message>
    <message>
        <source>ice cream</source>
        <translation>آيس كريم</translation>
    </message>
    <message>
        <source>lemon</source>
        <translation>ليمونة</translation>
    </message>
    <message>
        <source>lollipop</source>
        <translation>مصاصة</translation>
    </message>
    <message>
        <source>milk</source>
        <translation>حليب</translation>
    </message>
    <message>
        <source>pear</source>
        <translation>كمثرى</translation>
    </message>
    <message>
        <source>peas</source>
        <translation>بازلاء</translation>
    </message>
    <message>
        <source>pineapple</source>
        <translation>أناناس</translation>
    </message>
    <message>
        <source>pizza</source>
        <translation>بيتزا</translation>
    </message>
    <message>
        <source>pretzel</source>
        <translation>بريتزل</translation>
    </message>
    <message>
        <source>soup</source>
        <translation>حساء</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>فراولة</translation>
    </message>
    <message>
        <source>watermelon</source>
        <translation>بطيخ</translation>
    </message>
    <message>
        <source>this computer does not let Card Suite listen for friends ({cause})</source>
        <translation>لا يسمح هذا الحاسوب لـ Card Suite باستقبال الأصدقاء ({cause})</translation>
    </message>
    <message>
        <source>the host has taken you out of the game</source>
        <translation>أخرجك المضيف من اللعبة</translation>
    </message>
    <message>
        <source>the host has left</source>
        <translation>غادر المضيف</translation>
    </message>
    <message>
        <source>this game is now open in another tab</source>
        <translation>هذه اللعبة مفتوحة الآن في علامة تبويب أخرى</translation>
    </message>
    <message>
        <source>you have left the game. Reload this page to come back</source>
        <translation>تمت مغادرة اللعبة. تكفي إعادة تحميل الصفحة للعودة</translation>
    </message>
    <message>
        <source>every seat is taken. Ask the host to add one for you</source>
        <translation>كل المقاعد مشغولة. يمكن طلب مقعد إضافي من المضيف</translation>
    </message>
    <message>
        <source>too many wrong numbers were typed. Wait a little, and try again</source>
        <translation>كُتبت أرقام خاطئة كثيرة. يُرجى الانتظار قليلًا ثم المحاولة من جديد</translation>
    </message>
    <message>
        <source>that is not the number on the host&apos;s screen</source>
        <translation>هذا ليس الرقم الظاهر على شاشة المضيف</translation>
    </message>
    <message>
        <source>this computer is on no network, so no other device can reach it</source>
        <translation>هذا الحاسوب غير متصل بأي شبكة، فلا يصل إليه أي جهاز آخر</translation>
    </message>
    <message>
        <source>the class missed too few pairs to make a round of them</source>
        <extracomment>A round is one game that a whole class plays at once, not a turn.</extracomment>
        <translation>الأزواج التي فاتت الصف أقل من أن تكفي لجولة</translation>
    </message>
    <message>
        <source>only the first {limit} sounds were read</source>
        <translation>قُرئ أول {limit} صوت فقط</translation>
    </message>
    <message>
        <source>sounds cannot be read here</source>
        <translation>لا يمكن قراءة الأصوات هنا</translation>
    </message>
    <message>
        <source>the sound&apos;s file is too large: the limit is {size} MiB</source>
        <translation>ملف الصوت كبير جدًا: الحد الأقصى {size} ميبيبايت</translation>
    </message>
    <message>
        <source>too many sounds: the limit is {limit}</source>
        <translation>الأصوات كثيرة جدًا: الحد الأقصى {limit}</translation>
    </message>
    <message>
        <source>this file is too large or is damaged</source>
        <translation>هذا الملف كبير جدًا أو تالف</translation>
    </message>
    <message>
        <source>this file is damaged</source>
        <translation>هذا الملف تالف</translation>
    </message>
    <message>
        <source>it holds too many files: the limit is {limit}</source>
        <translation>يحوي ملفات كثيرة جدًا: الحد هو {limit}</translation>
    </message>
    <message>
        <source>it is too large unpacked: the limit is {size} MiB</source>
        <translation>حجمه بعد فك الضغط كبير جدًا: الحد هو {size} MiB</translation>
    </message>
    <message>
        <source>this column may hold both cards of each pair</source>
        <translation>قد يحوي هذا العمود بطاقتي كل زوج</translation>
    </message>
    <message>
        <source>the lines can be split in another way</source>
        <translation>يمكن تقسيم الأسطر بطريقة أخرى</translation>
    </message>
    <message>
        <source>other columns may hold the cards</source>
        <translation>قد تكون البطاقات في أعمدة أخرى</translation>
    </message>
    <message>
        <source>the first row may be a header or a pair</source>
        <translation>قد يكون الصف الأول عناوين أو زوجًا</translation>
    </message>
    <message>
        <source>some cells seem to hold formatting codes</source>
        <translation>يبدو أن بعض الخلايا تحوي وسوم تنسيق</translation>
    </message>
    <message>
        <source>another sheet may hold the list</source>
        <translation>قد تكون القائمة في ورقة أخرى</translation>
    </message>
    <message>
        <source>the backs are lettered as in an exercise, so they may be shuffled</source>
        <translation>الأنصاف الثانية مرقّمة بحروف كما في تمرين، لذا قد يكون ترتيبها مخلوطًا</translation>
    </message>
    <message>
        <source>{count} of {rows} rows were left out</source>
        <translation>الصفوف المستبعدة: {count} من {rows}</translation>
    </message>
    <message>
        <source>the list is too large: the limit is {limit} values</source>
        <translation>القائمة كبيرة جدًا: الحد هو {limit} قيمة</translation>
    </message>
    <message>
        <source>this is not valid JSON</source>
        <translation>هذا ليس JSON صالحًا</translation>
    </message>
    <message>
        <source>there is no table in this page: copy the list, and paste it</source>
        <extracomment>A table here has rows and columns.</extracomment>
        <translation>لا يوجد جدول في هذه الصفحة: يمكن نسخ القائمة ولصقها</translation>
    </message>
    <message>
        <source>the document is too large: the limit is {limit} tags</source>
        <translation>المستند كبير جدًا: الحد هو {limit} وسم</translation>
    </message>
    <message>
        <source>bell</source>
        <translation>جرس</translation>
    </message>
    <message>
        <source>birdsong</source>
        <translation>زقزقة</translation>
    </message>
    <message>
        <source>drum</source>
        <translation>طبل</translation>
    </message>
    <message>
        <source>horn</source>
        <extracomment>The sound of a car&apos;s horn.</extracomment>
        <translation>بوق</translation>
    </message>
    <message>
        <source>knocking</source>
        <translation>طَرْق</translation>
    </message>
    <message>
        <source>laser</source>
        <translation>ليزر</translation>
    </message>
    <message>
        <source>siren</source>
        <translation>صفارة إنذار</translation>
    </message>
    <message>
        <source>spring</source>
        <extracomment>The sound of a metal coil.</extracomment>
        <translation>نابض</translation>
    </message>
    <message>
        <source>telephone</source>
        <translation>هاتف</translation>
    </message>
    <message>
        <source>water drops</source>
        <translation>قطرات ماء</translation>
    </message>
    <message>
        <source>whistle</source>
        <translation>صفير</translation>
    </message>
    <message>
        <source>wind</source>
        <translation>ريح</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>أصوات</translation>
    </message>
    <message>
        <source>the sound is silent</source>
        <translation>الصوت صامت</translation>
    </message>
    <message>
        <source>the sound is too long: the limit is {limit} seconds</source>
        <translation>الصوت طويل جدًا: الحد الأقصى {limit} ثوانٍ</translation>
    </message>
    <message>
        <source>a round cannot have that time limit or that number of teams</source>
        <translation>لا يمكن أن يكون للجولة هذا الحد الزمني أو هذا العدد من الفرق</translation>
    </message>
    <message>
        <source>the door is closed. Ask your teacher to open it</source>
        <translation>الباب مغلق. يمكن للمعلّم فتحه</translation>
    </message>
    <message>
        <source>this class is full</source>
        <translation>هذا الصف ممتلئ</translation>
    </message>
    <message>
        <source>the sound is damaged, or is not an MP3, Ogg, WAV or M4A file</source>
        <translation>الصوت تالف، أو ليس ملف MP3 أو Ogg أو WAV أو M4A</translation>
    </message>
    <message>
        <source>sounds need the optional sound part, which is not installed. {remedy}</source>
        <translation>تحتاج الأصوات إلى إضافة الصوت، وهي غير مثبتة. {remedy}</translation>
    </message>
    <message>
        <source>sounds need these system libraries: {names}</source>
        <translation>تحتاج الأصوات إلى مكتبات النظام هذه: {names}</translation>
    </message>
    <message>
        <source>the sound decoder did not start: {cause}</source>
        <translation>لم يبدأ مفكك ترميز الصوت: {cause}</translation>
    </message>
    <message>
        <source>nothing was heard. Check that the microphone is on, and that Card Suite may use it</source>
        <translation>لم يُسمع شيء. يُرجى التأكد من أن الميكروفون يعمل وأن Card Suite مسموح له باستخدامه</translation>
    </message>
    <message>
        <source>no microphone was found</source>
        <translation>لم يُعثر على ميكروفون</translation>
    </message>
    <message>
        <source>the sound service does not answer</source>
        <translation>خدمة الصوت لا تستجيب</translation>
    </message>
    <message>
        <source>recording failed: {cause}</source>
        <translation>فشل التسجيل: {cause}</translation>
    </message>
    <message>
        <source>this sound is missing or damaged</source>
        <translation>هذا الصوت مفقود أو تالف</translation>
    </message>
    <message>
        <source>a class needs a name</source>
        <translation>يحتاج الصف إلى اسم</translation>
    </message>
    <message>
        <source>there is already a class named &quot;{name}&quot;</source>
        <translation>يوجد بالفعل صف باسم «{name}»</translation>
    </message>
    <message>
        <source>the build command has an unclosed quotation</source>
        <translation>في أمر البناء علامة اقتباس غير مغلقة</translation>
    </message>
    <message>
        <source>the build command is empty</source>
        <translation>أمر البناء فارغ</translation>
    </message>
    <message>
        <source>the compiler &quot;{name}&quot; was not found: install it, or give another build command</source>
        <translation>لم يُعثر على المصرّف «{name}»: يلزم تثبيته أو إدخال أمر بناء آخر</translation>
    </message>
    <message>
        <source>The build took over {seconds} seconds.</source>
        <translation>استغرق البناء أكثر من {seconds} ثانية.</translation>
    </message>
    <message>
        <source>The build took too much memory.</source>
        <translation>استهلك البناء ذاكرة أكثر من اللازم.</translation>
    </message>
    <message>
        <source>This command failed: {command}</source>
        <translation>فشل هذا الأمر: {command}</translation>
    </message>
    <message>
        <source>The build made no program called &quot;{name}&quot;.</source>
        <translation>لم يُنتج البناء برنامجًا باسم «{name}».</translation>
    </message>
    <message>
        <source>Feedback on your program for the shedding game</source>
        <translation>ملاحظات على برنامجك للعبة التخلّص</translation>
    </message>
    <message>
        <source>What went wrong</source>
        <translation>ما الخطأ الذي حدث</translation>
    </message>
    <message>
        <source>These notes do not change the mark.</source>
        <extracomment>A mark is a student&apos;s grade.</extracomment>
        <translation>هذه الملاحظات لا تغيّر الدرجة.</translation>
    </message>
    <message>
        <source>Notes</source>
        <extracomment>Remarks, not grades.</extracomment>
        <translation>ملاحظات</translation>
    </message>
    <message>
        <source>The smallest failing game that was found</source>
        <translation>أصغر لعبة وُجد أنه يخطئ فيها</translation>
    </message>
    <message>
        <source>Another failing game</source>
        <translation>لعبة أخرى يخطئ فيها</translation>
    </message>
    <message>
        <source>Marks by kind of game</source>
        <extracomment>A mark is a student&apos;s grade.</extracomment>
        <translation>الدرجات حسب نوع اللعبة</translation>
    </message>
    <message>
        <source>{right} of {games}</source>
        <translation>{right} من {games}</translation>
    </message>
    <message>
        <source>First player</source>
        <translation>اللاعب الأول</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>اللاعب الثاني</translation>
    </message>
    <message>
        <source>Table deck</source>
        <extracomment>The pile that lies on the card table.</extracomment>
        <translation>رزمة الطاولة</translation>
    </message>
    <message>
        <source>Each deck&apos;s top card comes last.</source>
        <translation>البطاقة العليا في كل رزمة تأتي أخيرًا.</translation>
    </message>
    <message>
        <source>How the game should go</source>
        <translation>كيف ينبغي أن تسير اللعبة</translation>
    </message>
    <message>
        <source>The game&apos;s file</source>
        <translation>ملف اللعبة</translation>
    </message>
    <message>
        <source>Save this game</source>
        <translation>حفظ هذه اللعبة</translation>
    </message>
    <message>
        <source>Cards below these: {count}</source>
        <translation>البطاقات تحتها: {count}</translation>
    </message>
    <message>
        <source>No cards</source>
        <translation>لا بطاقات</translation>
    </message>
    <message>
        <source>Skipped: {files}</source>
        <translation>تم تخطي: {files}</translation>
    </message>
    <message>
        <source>It was handed in late.</source>
        <translation>سُلِّم متأخرًا.</translation>
    </message>
    <message>
        <source>Did not compile</source>
        <translation>فشل التصريف</translation>
    </message>
    <message>
        <source>Not marked</source>
        <extracomment>A mark is a student&apos;s grade.</extracomment>
        <translation>لم يُصحَّح</translation>
    </message>
    <message>
        <source>Marked {main}, and not {others}.</source>
        <extracomment>Marked means graded.</extracomment>
        <translation>تم تصحيح {main}، وليس {others}.</translation>
    </message>
    <message>
        <source>It uses the standard library&apos;s containers: {names}.</source>
        <translation>يستخدم حاويات المكتبة القياسية: {names}.</translation>
    </message>
    <message>
        <source>there are several main files: {files}</source>
        <translation>توجد عدة ملفات رئيسية: {files}</translation>
    </message>
    <message>
        <source>nothing was handed in</source>
        <translation>لم يُسلَّم شيء</translation>
    </message>
    <message>
        <source>there is no C++, Python or .jar program among {files}</source>
        <translation>لا يوجد برنامج C++ أو Python أو jar بين {files}</translation>
    </message>
    <message>
        <source>a link to a folder is not followed</source>
        <translation>لا تُتبع الروابط إلى المجلدات</translation>
    </message>
    <message>
        <source>this is not a file that can be read</source>
        <translation>هذا ليس ملفًا يمكن قراءته</translation>
    </message>
    <message>
        <source>zips are nested too deeply: the limit is {limit}</source>
        <translation>ملفات zip متداخلة أكثر من اللازم: الحد هو {limit}</translation>
    </message>
    <message>
        <source>folders are nested too deeply: the limit is {limit}</source>
        <translation>المجلدات متداخلة أكثر من اللازم: الحد هو {limit}</translation>
    </message>
    <message>
        <source>the path &quot;{path}&quot; leads out of the zip</source>
        <translation>المسار «{path}» يؤدي إلى خارج ملف zip</translation>
    </message>
    <message>
        <source>it needs a password</source>
        <translation>يحتاج إلى كلمة مرور</translation>
    </message>
    <message>
        <source>the sound &quot;{name}&quot; is not in the list&apos;s folder</source>
        <translation>الصوت «{name}» ليس في مجلد القائمة</translation>
    </message>
    <message>
        <source>the picture &quot;{name}&quot; is not in the list&apos;s folder</source>
        <translation>الصورة «{name}» ليست في مجلد القائمة</translation>
    </message>
    <message>
        <source>playing across computers needs the optional network part ({names}). {remedy}</source>
        <translation>يحتاج اللعب بين الحواسيب إلى إضافة الشبكة ({names}). {remedy}</translation>
    </message>
</context>
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Card Suite</source>
        <translation>حول Card Suite</translation>
    </message>
    <message>
        <source>Version {version}, with Qt {qt} under the GNU LGPL, version 3</source>
        <translation>الإصدار {version}، مع Qt {qt} بموجب الإصدار 3 من رخصة GNU LGPL</translation>
    </message>
    <message>
        <source>Your games are kept on this computer, in {folder}</source>
        <translation>ألعابك محفوظة على هذا الحاسوب، في {folder}</translation>
    </message>
    <message>
        <source>Every language but English is model-translated. To correct a text, tell whoever gave you Card Suite.</source>
        <translation>كل اللغات عدا الإنجليزية ترجمها نموذج ذكاء اصطناعي. لتصحيح نص، يُرجى إخبار من أعطاك Card Suite.</translation>
    </message>
    <message>
        <source>Card Suite</source>
        <translation>Card Suite</translation>
    </message>
    <message>
        <source>Memory, a shedding game viewer and Tic-Tac-Toe.</source>
        <translation>لعبة الذاكرة، وعارض للعبة التخلّص، وإكس أو.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>التراخيص</translation>
    </message>
</context>
<context>
    <name>Access</name>
    <message>
        <source>Choosing a file or a printer needs a mouse or a keyboard.</source>
        <translation>يحتاج اختيار ملف أو طابعة إلى فأرة أو لوحة مفاتيح.</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>out of a row that was picked by mistake</comment>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Row {number}</source>
        <translation>الصف {number}</translation>
    </message>
    <message>
        <source>From {first} to {last}</source>
        <comment>a row of buttons</comment>
        <translation>من {first} إلى {last}</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>Scroll up</source>
        <translation>تمرير لأعلى</translation>
    </message>
    <message>
        <source>Scroll down</source>
        <translation>تمرير لأسفل</translation>
    </message>
</context>
<context>
    <name>Album</name>
    <message>
        <source>No stickers yet. Each board that you finish earns one.</source>
        <translation>لا ملصقات بعد. لكل محطة مكتملة ملصق.</translation>
    </message>
    <message>
        <source>{count} of {total} stickers: {names}</source>
        <translation>الملصقات {count} من {total}: {names}</translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>A</source>
        <comment>ace</comment>
        <translation>A</translation>
    </message>
    <message>
        <source>J</source>
        <comment>jack</comment>
        <translation>J</translation>
    </message>
    <message>
        <source>Q</source>
        <comment>queen</comment>
        <translation>Q</translation>
    </message>
    <message>
        <source>K</source>
        <comment>king</comment>
        <translation>K</translation>
    </message>
    <message>
        <source>ace</source>
        <extracomment>Used only in a card&apos;s name, as {rank} in &quot;{rank} of hearts&quot;.</extracomment>
        <translation>آس</translation>
    </message>
    <message>
        <source>jack</source>
        <extracomment>Used only in a card&apos;s name, as {rank} in &quot;{rank} of hearts&quot;.</extracomment>
        <translation>ولد</translation>
    </message>
    <message>
        <source>queen</source>
        <extracomment>Used only in a card&apos;s name, as {rank} in &quot;{rank} of hearts&quot;.</extracomment>
        <translation>ملكة</translation>
    </message>
    <message>
        <source>king</source>
        <extracomment>Used only in a card&apos;s name, as {rank} in &quot;{rank} of hearts&quot;.</extracomment>
        <translation>ملك</translation>
    </message>
    <message>
        <source>{rank} of spades</source>
        <translation>{rank} البستوني</translation>
    </message>
    <message>
        <source>{rank} of hearts</source>
        <translation>{rank} القلوب</translation>
    </message>
    <message>
        <source>{rank} of diamonds</source>
        <translation>{rank} الديناري</translation>
    </message>
    <message>
        <source>{rank} of clubs</source>
        <translation>{rank} السباتي</translation>
    </message>
</context>
<context>
    <name>Cell</name>
    <message>
        <source>Row {row}, column {column}: {contents}</source>
        <translation>الصف {row}، العمود {column}: {contents}</translation>
    </message>
</context>
<context>
    <name>CheckDialog</name>
    <message>
        <source>Check a Program</source>
        <translation>فحص برنامج</translation>
    </message>
    <message>
        <source>Marks</source>
        <extracomment>A mark is a student&apos;s grade.</extracomment>
        <translation>الدرجات</translation>
    </message>
    <message>
        <source>Watch It</source>
        <translation>مشاهدة</translation>
    </message>
    <message>
        <source>Check</source>
        <extracomment>A button: test the program.</extracomment>
        <translation>فحص</translation>
    </message>
    <message>
        <source>Second Game</source>
        <translation>اللعبة الثانية</translation>
    </message>
    <message>
        <source>Running the games…</source>
        <translation>جارٍ تشغيل الألعاب…</translation>
    </message>
    <message>
        <source>It leaves the rules at the step marked ►: in its game, {mistake}.</source>
        <translation>يخالف البرنامج القواعد عند الخطوة التي عليها العلامة ►: ففي لعبته {mistake}.</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>الطالب</translation>
    </message>
    <message>
        <source>Mark</source>
        <extracomment>A mark is a student&apos;s grade.</extracomment>
        <translation>الدرجة</translation>
    </message>
    <message>
        <source>More Options</source>
        <translation>خيارات أخرى</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>حفظ…</translation>
    </message>
    <message>
        <source>The &amp;Marks, for a Spreadsheet…</source>
        <translation>ال&amp;درجات، لجدول بيانات…</translation>
    </message>
    <message>
        <source>A &amp;Feedback Page for Each Student…</source>
        <translation>صفحة &amp;ملاحظات لكل طالب…</translation>
    </message>
    <message>
        <source>New Check</source>
        <translation>فحص جديد</translation>
    </message>
    <message>
        <source>Choose or drop a source file, or a class&apos;s folder or zip. Or type the command that runs a program, such as python3 homework.py.

A program is given each game&apos;s file name, and must print the number of cards in the bin. It can do whatever you can, so check only programs that you trust.</source>
        <translation>يمكن اختيار ملف مصدري أو مجلد صف أو ملفه المضغوط، أو إفلاته هنا. أو كتابة الأمر الذي يشغّل البرنامج، مثل python3 homework.py.

يُعطى البرنامج اسم ملف كل لعبة، ويجب أن يطبع عدد البطاقات في السلة. يستطيع البرنامج أن يفعل كل ما يمكنك فعله، فيجب الاقتصار على البرامج الموثوقة.</translation>
    </message>
    <message>
        <source>{right} of {games}</source>
        <translation>{right} من {games}</translation>
    </message>
    <message>
        <source>Save the Marks</source>
        <translation>حفظ الدرجات</translation>
    </message>
    <message>
        <source>The marks are saved.</source>
        <translation>حُفظت الدرجات.</translation>
    </message>
    <message>
        <source>Choose a Folder for the Feedback</source>
        <translation>اختيار مجلد للملاحظات</translation>
    </message>
    <message>
        <source>Writing the pages…</source>
        <translation>جارٍ كتابة الصفحات…</translation>
    </message>
    <message numerus="yes">
        <source>Saved %n feedback page(s).</source>
        <translation>
            <numerusform>لم تُحفظ أي صفحة ملاحظات.</numerusform>
            <numerusform>حُفظت صفحة ملاحظات واحدة.</numerusform>
            <numerusform>حُفظت صفحتا ملاحظات.</numerusform>
            <numerusform>حُفظت %n صفحات ملاحظات.</numerusform>
            <numerusform>حُفظت %n صفحة ملاحظات.</numerusform>
            <numerusform>حُفظت %n صفحة ملاحظات.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CheckForm</name>
    <message>
        <source>about 200 that try every rule</source>
        <translation>نحو 200 لعبة تختبر كل القواعد</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>اختيار…</translation>
    </message>
    <message>
        <source>&amp;Files or a Zip…</source>
        <translation>م&amp;لفات أو ملف مضغوط…</translation>
    </message>
    <message>
        <source>A F&amp;older…</source>
        <translation>م&amp;جلد…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>مجلد…</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <translation>الأل&amp;عاب</translation>
    </message>
    <message>
        <source>&amp;Build with</source>
        <extracomment>The command that compiles a program.</extracomment>
        <translation>أمر ال&amp;بناء</translation>
    </message>
    <message>
        <source>&amp;Program</source>
        <translation>البر&amp;نامج</translation>
    </message>
    <message>
        <source>Choose the Programs</source>
        <translation>اختيار البرامج</translation>
    </message>
    <message>
        <source>Choose a Folder of Hand-ins</source>
        <translation>اختيار مجلد الواجبات</translation>
    </message>
    <message>
        <source>Choose a Folder of Games</source>
        <translation>اختيار مجلد ألعاب</translation>
    </message>
</context>
<context>
    <name>ChoicesBar</name>
    <message>
        <source>Deck</source>
        <extracomment>A deck is a set of Memory cards, such as Animals.</extracomment>
        <translation>المجموعة</translation>
    </message>
    <message>
        <source>Pairs</source>
        <extracomment>Pairs of matching cards, not couples.</extracomment>
        <translation>الأزواج</translation>
    </message>
    <message>
        <source>Face down</source>
        <translation>بطاقات مقلوبة</translation>
    </message>
    <message>
        <source>Face up</source>
        <translation>بطاقات مكشوفة</translation>
    </message>
    <message>
        <source>Cards</source>
        <extracomment>Whether the cards lie face down or face up.</extracomment>
        <translation>البطاقات</translation>
    </message>
    <message>
        <source>No time limit</source>
        <translation>بلا حد زمني</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n دقيقة</numerusform>
            <numerusform>دقيقة واحدة</numerusform>
            <numerusform>دقيقتان</numerusform>
            <numerusform>%n دقائق</numerusform>
            <numerusform>%n دقيقة</numerusform>
            <numerusform>%n دقيقة</numerusform>
        </translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>الحد الزمني</translation>
    </message>
    <message numerus="yes">
        <source>%n team(s)</source>
        <translation>
            <numerusform>%n فرق</numerusform>
            <numerusform>فريق واحد</numerusform>
            <numerusform>فريقان</numerusform>
            <numerusform>%n فرق</numerusform>
            <numerusform>%n فريقًا</numerusform>
            <numerusform>%n فريق</numerusform>
        </translation>
    </message>
    <message>
        <source>No teams</source>
        <translation>بلا فرق</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>الفرق</translation>
    </message>
</context>
<context>
    <name>ClassPage</name>
    <message>
        <source>Play with a Class</source>
        <translation>اللعب مع صف</translation>
    </message>
    <message>
        <source>Close the Door</source>
        <extracomment>Lets no more pupils join.</extracomment>
        <translation>إغلاق الباب</translation>
    </message>
    <message>
        <source>Pupils…</source>
        <translation>التلاميذ…</translation>
    </message>
    <message>
        <source>Helping Hand…</source>
        <extracomment>Help for a weaker player, not a hand of cards.</extracomment>
        <translation>يد العون…</translation>
    </message>
    <message>
        <source>Open the Door</source>
        <translation>فتح الباب</translation>
    </message>
</context>
<context>
    <name>Counts</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n بطاقات</numerusform>
            <numerusform>بطاقة واحدة</numerusform>
            <numerusform>بطاقتان</numerusform>
            <numerusform>%n بطاقات</numerusform>
            <numerusform>%n بطاقة</numerusform>
            <numerusform>%n بطاقة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s)</source>
        <extracomment>Pairs of matching cards, not couples.</extracomment>
        <translation>
            <numerusform>%n أزواج</numerusform>
            <numerusform>زوج واحد</numerusform>
            <numerusform>زوجان</numerusform>
            <numerusform>%n أزواج</numerusform>
            <numerusform>%n زوجًا</numerusform>
            <numerusform>%n زوج</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <extracomment>A turn is one player&apos;s go, not a round of a class.</extracomment>
        <translation>
            <numerusform>%n أدوار</numerusform>
            <numerusform>دور واحد</numerusform>
            <numerusform>دوران</numerusform>
            <numerusform>%n أدوار</numerusform>
            <numerusform>%n دورًا</numerusform>
            <numerusform>%n دور</numerusform>
        </translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}%</translation>
    </message>
</context>
<context>
    <name>Dates</name>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <translation>d MMMM yyyy، HH:mm</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d MMMM yyyy</translation>
    </message>
</context>
<context>
    <name>DeckActions</name>
    <message>
        <source>Add a &amp;Folder of Pictures…</source>
        <translation>إضافة &amp;مجلد صور…</translation>
    </message>
    <message>
        <source>Add a &amp;Word List or Deck File…</source>
        <translation>إضافة &amp;قائمة كلمات أو ملف مجموعة…</translation>
    </message>
    <message>
        <source>Make a &amp;New Deck…</source>
        <translation>إنشاء مجموعة &amp;جديدة…</translation>
    </message>
    <message>
        <source>{name} (my copy)</source>
        <translation>{name} (نسختي)</translation>
    </message>
    <message>
        <source>Share as a File</source>
        <translation>مشاركة في ملف</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>حفظ بصيغة CSV</translation>
    </message>
    <message>
        <source>Remove the deck &quot;{name}&quot;? Games played with it stay as they are.</source>
        <translation>إزالة المجموعة «{name}»؟ تبقى الألعاب التي لُعبت بها كما هي.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
    <message>
        <source>Choose a Folder of Pictures</source>
        <translation>اختيار مجلد صور</translation>
    </message>
    <message>
        <source>Lists and decks ({patterns});;All files (*)</source>
        <translation>القوائم والمجموعات ({patterns});;كل الملفات (*)</translation>
    </message>
    <message>
        <source>Open a List or a Deck</source>
        <translation>فتح قائمة أو مجموعة</translation>
    </message>
    <message>
        <source>My deck</source>
        <translation>مجموعتي</translation>
    </message>
    <message>
        <source>Saved {path}</source>
        <translation>تم حفظ {path}</translation>
    </message>
    <message>
        <source>Saved {path}, with only the names of its pictures and sounds.</source>
        <translation>تم حفظ {path}، بأسماء الصور والأصوات فقط.</translation>
    </message>
</context>
<context>
    <name>DeckAdder</name>
    <message>
        <source>Adding a Deck</source>
        <translation>إضافة مجموعة</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>تجري القراءة…</translation>
    </message>
    <message>
        <source>There is already a deck named &quot;{name}&quot;. Replace its cards with these? Games played with it stay as they are.</source>
        <translation>توجد بالفعل مجموعة باسم «{name}». هل تحل هذه البطاقات محل بطاقاتها؟ تبقى الألعاب التي لُعبت بها كما هي.</translation>
    </message>
    <message>
        <source>Keep Both</source>
        <translation>إبقاء الاثنتين</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>استبدال</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>ولا شيء غير ذلك</numerusform>
            <numerusform>وملاحظة أخرى</numerusform>
            <numerusform>وملاحظتان أخريان</numerusform>
            <numerusform>و%n ملاحظات أخرى</numerusform>
            <numerusform>و%n ملاحظة أخرى</numerusform>
            <numerusform>و%n ملاحظة أخرى</numerusform>
        </translation>
    </message>
    <message>
        <source>Added &quot;{name}&quot;. Please note: {notes}.</source>
        <translation>تمت إضافة «{name}». للعلم: {notes}.</translation>
    </message>
</context>
<context>
    <name>DeckChooser</name>
    <message>
        <source>Your Decks…</source>
        <translation>مجموعاتك…</translation>
    </message>
    <message>
        <source>&amp;Edit This Deck…</source>
        <translation>&amp;تحرير هذه المجموعة…</translation>
    </message>
    <message>
        <source>Re&amp;move This Deck…</source>
        <translation>إ&amp;زالة هذه المجموعة…</translation>
    </message>
    <message>
        <source>Deck</source>
        <extracomment>A deck is a set of Memory cards, such as Animals.</extracomment>
        <translation>المجموعة</translation>
    </message>
</context>
<context>
    <name>DeckEditor</name>
    <message>
        <source>Edit Deck</source>
        <translation>تحرير المجموعة</translation>
    </message>
    <message>
        <source>New Deck</source>
        <translation>مجموعة جديدة</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>الا&amp;سم</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>استماع</translation>
    </message>
    <message>
        <source>Remove Sound</source>
        <translation>إزالة الصوت</translation>
    </message>
    <message>
        <source>Pair each picture with its file&apos;s name</source>
        <translation>ربط كل صورة باسم ملفها</translation>
    </message>
    <message>
        <source>Unit…</source>
        <extracomment>A unit is a lesson or chapter of a word list.</extracomment>
        <translation>الوحدة…</translation>
    </message>
    <message>
        <source>Put the selected pairs in a part of the deck, such as a chapter</source>
        <translation>وضع الأزواج المحددة في جزء من المجموعة، كفصل مثلًا</translation>
    </message>
    <message>
        <source>Type a List…</source>
        <translation>كتابة قائمة…</translation>
    </message>
    <message>
        <source>Picture…</source>
        <translation>صورة…</translation>
    </message>
    <message>
        <source>Sound…</source>
        <translation>صوت…</translation>
    </message>
    <message>
        <source>Remove Pair</source>
        <translation>إزالة الزوج</translation>
    </message>
    <message>
        <source>Swap Sides</source>
        <translation>تبديل الجانبين</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Throw away your changes to this deck?</source>
        <translation>تجاهل تغييراتك على هذه المجموعة؟</translation>
    </message>
    <message>
        <source>Throw Away</source>
        <translation>تجاهل التغييرات</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>إعادة</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>المزيد…</translation>
    </message>
    <message>
        <source>Languages…</source>
        <translation>اللغات…</translation>
    </message>
    <message>
        <source>{pairs}. Type, paste from a spreadsheet, or drop a picture or a sound on a cell.</source>
        <translation>{pairs}. يمكن الكتابة، أو اللصق من جدول بيانات، أو إفلات صورة أو صوت على خلية.</translation>
    </message>
    <message>
        <source>Sounds ({patterns})</source>
        <translation>أصوات ({patterns})</translation>
    </message>
    <message>
        <source>Choose a Sound</source>
        <translation>اختيار صوت</translation>
    </message>
    <message numerus="yes">
        <source>Reading %n file(s)…</source>
        <translation>
            <numerusform>تجري قراءة الملفات…</numerusform>
            <numerusform>تجري قراءة ملف واحد…</numerusform>
            <numerusform>تجري قراءة ملفين…</numerusform>
            <numerusform>تجري قراءة %n ملفات…</numerusform>
            <numerusform>تجري قراءة %n ملفًا…</numerusform>
            <numerusform>تجري قراءة %n ملف…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>ولا شيء غير ذلك</numerusform>
            <numerusform>وملاحظة أخرى</numerusform>
            <numerusform>وملاحظتان أخريان</numerusform>
            <numerusform>و%n ملاحظات أخرى</numerusform>
            <numerusform>و%n ملاحظة أخرى</numerusform>
            <numerusform>و%n ملاحظة أخرى</numerusform>
        </translation>
    </message>
    <message>
        <source>Sound {number}</source>
        <translation>الصوت {number}</translation>
    </message>
    <message>
        <source>Pictures ({patterns})</source>
        <translation>الصور ({patterns})</translation>
    </message>
    <message>
        <source>Pair with Names</source>
        <translation>الربط بالأسماء</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>اختيار صورة</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) cannot be a pair, and will be left out.</source>
        <translation>
            <numerusform>لن يُستبعد أي صف.</numerusform>
            <numerusform>صف واحد لا يصلح زوجًا، وسيُستبعد.</numerusform>
            <numerusform>صفان لا يصلحان زوجين، وسيُستبعدان.</numerusform>
            <numerusform>%n صفوف لا تصلح أزواجًا، وستُستبعد.</numerusform>
            <numerusform>%n صفًا لا تصلح أزواجًا، وستُستبعد.</numerusform>
            <numerusform>%n صف لا تصلح أزواجًا، وستُستبعد.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save Anyway</source>
        <translation>حفظ على أي حال</translation>
    </message>
</context>
<context>
    <name>DecksPage</name>
    <message>
        <source>Decks</source>
        <extracomment>A deck is a set of Memory cards, such as Animals.</extracomment>
        <translation>المجموعات</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>إضافة…</translation>
    </message>
    <message>
        <source>Pairs</source>
        <extracomment>Pairs of matching cards, not couples.</extracomment>
        <translation>أزواج البطاقات</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>البطاقات</translation>
    </message>
    <message>
        <source>Hardest Pairs</source>
        <extracomment>The pairs of cards that are missed most often.</extracomment>
        <translation>أصعب البطاقات</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>مشاركة…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>إزالة…</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>حفظ بصيغة CSV…</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button: start a game with this deck.</extracomment>
        <translation>لعب</translation>
    </message>
    <message>
        <source>Play with a Class</source>
        <translation>اللعب مع صف</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>طباعة…</translation>
    </message>
    <message>
        <source>Back to the Menu</source>
        <translation>القائمة الرئيسية</translation>
    </message>
    <message>
        <source>Edit a Copy…</source>
        <translation>تحرير نسخة…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>تحرير…</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
</context>
<context>
    <name>Directions</name>
    <message>
        <source>On this network</source>
        <translation>على هذه الشبكة</translation>
    </message>
    <message>
        <source>Over the internet</source>
        <translation>عبر الإنترنت</translation>
    </message>
    <message>
        <source>Check that both computers are on the same Wi-Fi, and that the host&apos;s firewall allows Card Suite. Or type the address that the host sees.</source>
        <translation>يُرجى التأكد من أن الحاسوبين على شبكة Wi-Fi نفسها، وأن جدار حماية المضيف يسمح لـ Card Suite. ويمكن أيضًا كتابة العنوان الذي يراه المضيف.</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>العن&amp;وان</translation>
    </message>
    <message>
        <source>&amp;Server</source>
        <translation>ال&amp;خادم</translation>
    </message>
    <message>
        <source>Address or Server…</source>
        <translation>العنوان أو الخادم…</translation>
    </message>
</context>
<context>
    <name>EditTable</name>
    <message>
        <source>Pairs</source>
        <extracomment>Pairs of matching cards, not couples.</extracomment>
        <translation>الأزواج</translation>
    </message>
</context>
<context>
    <name>EncodingBox</name>
    <message>
        <source>Western European</source>
        <translation>أوروبا الغربية</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>أوروبا الوسطى</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>التركية</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>لغات البلطيق</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>السيريلية</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>اليونانية</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>العبرية</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>العربية</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>الفيتنامية</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>التايلاندية</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>اليابانية</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>الصينية المبسطة</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>الصينية التقليدية</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>الكورية</translation>
    </message>
    <message>
        <source>Western European (Mac)</source>
        <translation>أوروبا الغربية (ماك)</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>تصدير</translation>
    </message>
    <message numerus="yes">
        <source>Exporting %n game(s)…</source>
        <translation>
            <numerusform>جارٍ تصدير الألعاب…</numerusform>
            <numerusform>جارٍ تصدير لعبة واحدة…</numerusform>
            <numerusform>جارٍ تصدير لعبتين…</numerusform>
            <numerusform>جارٍ تصدير %n ألعاب…</numerusform>
            <numerusform>جارٍ تصدير %n لعبة…</numerusform>
            <numerusform>جارٍ تصدير %n لعبة…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %n game(s) to {path}.</source>
        <translation>
            <numerusform>لم تُصدَّر أي لعبة إلى {path}.</numerusform>
            <numerusform>تم تصدير لعبة واحدة إلى {path}.</numerusform>
            <numerusform>تم تصدير لعبتين إلى {path}.</numerusform>
            <numerusform>تم تصدير %n ألعاب إلى {path}.</numerusform>
            <numerusform>تم تصدير %n لعبة إلى {path}.</numerusform>
            <numerusform>تم تصدير %n لعبة إلى {path}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n damaged record(s).</source>
        <extracomment>A record is a saved game, not a best score.</extracomment>
        <translation>
            <numerusform>لم يُستبعد أي سجل تالف.</numerusform>
            <numerusform>استُبعد سجل تالف واحد.</numerusform>
            <numerusform>استُبعد سجلان تالفان.</numerusform>
            <numerusform>استُبعدت %n سجلات تالفة.</numerusform>
            <numerusform>استُبعد %n سجلًا تالفًا.</numerusform>
            <numerusform>استُبعد %n سجل تالف.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Faults</name>
    <message>
        <source>Something went wrong ({error}). Your game is kept. Details are in {log}.</source>
        <translation>حدث خطأ ما ({error}). لعبتك محفوظة. التفاصيل في {log}.</translation>
    </message>
    <message>
        <source>Something went wrong ({error}).</source>
        <translation>حدث خطأ ما ({error}).</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Line {number} reads: {text}</source>
        <translation>نص السطر {number}: {text}</translation>
    </message>
    <message>
        <source>{path} could not be saved: {cause}</source>
        <translation>تعذّر حفظ {path}: {cause}</translation>
    </message>
</context>
<context>
    <name>FoldingButtons</name>
    <message>
        <source>Menu</source>
        <translation>القائمة</translation>
    </message>
</context>
<context>
    <name>FriendList</name>
    <message>
        <source>Who is hosting?</source>
        <translation>من المضيف؟</translation>
    </message>
    <message>
        <source>Someone new? Type their code.</source>
        <translation>شخص جديد؟ يلزم إدخال الرمز.</translation>
    </message>
    <message>
        <source>Join {name}</source>
        <translation>الانضمام إلى {name}</translation>
    </message>
    <message>
        <source>Forget</source>
        <extracomment>Removes a remembered friend.</extracomment>
        <translation>نسيان</translation>
    </message>
    <message>
        <source>Forget {name}</source>
        <translation>نسيان {name}</translation>
    </message>
    <message>
        <source>Forget {name}? To play together again, you will need a code.</source>
        <translation>نسيان {name}؟ سيلزم رمز للعب معًا من جديد.</translation>
    </message>
</context>
<context>
    <name>GameEditor</name>
    <message>
        <source>The game&apos;s text</source>
        <translation>نص اللعبة</translation>
    </message>
    <message>
        <source>Table deck, bottom to top</source>
        <extracomment>The pile that lies on the card table.</extracomment>
        <translation>رزمة الطاولة، من الأسفل إلى الأعلى</translation>
    </message>
    <message>
        <source>First player</source>
        <translation>اللاعب الأول</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>اللاعب الثاني</translation>
    </message>
    <message>
        <source>Cards in the table deck, and in each player&apos;s deck</source>
        <translation>عدد بطاقات الطاولة، ثم عدد بطاقات كل لاعب</translation>
    </message>
    <message>
        <source>Line {line}: {cause}</source>
        <translation>السطر {line}: {cause}</translation>
    </message>
</context>
<context>
    <name>GamesTab</name>
    <message>
        <source>Finished games</source>
        <translation>الألعاب المنتهية</translation>
    </message>
    <message>
        <source>Finished</source>
        <extracomment>When the game ended: a column of dates.</extracomment>
        <translation>انتهت في</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>اللعبة</translation>
    </message>
    <message>
        <source>Players and scores</source>
        <translation>اللاعبون والنقاط</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>How long the game took.</extracomment>
        <translation>المدة</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>الخيارات</translation>
    </message>
    <message>
        <source>Replay This Deal</source>
        <extracomment>The same cards in the same places, with no new shuffle.</extracomment>
        <translation>إعادة التوزيعة</translation>
    </message>
    <message>
        <source>Finish a game, and it will show here.</source>
        <translation>تظهر الألعاب هنا بعد إكمالها.</translation>
    </message>
    <message>
        <source>Review game</source>
        <extracomment>A button: go through the finished game again, turn by turn.</extracomment>
        <translation>مراجعة اللعبة</translation>
    </message>
    <message>
        <source>Delete Game…</source>
        <translation>حذف اللعبة…</translation>
    </message>
    <message>
        <source>Delete this game from the history? This cannot be undone.</source>
        <translation>حذف هذه اللعبة من السجل؟ لا يمكن التراجع عن ذلك.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
</context>
<context>
    <name>GatheringScreen</name>
    <message>
        <source>Try Again</source>
        <translation>إعادة المحاولة</translation>
    </message>
    <message>
        <source>This computer&apos;s address</source>
        <translation>عنوان هذا الحاسوب</translation>
    </message>
    <message>
        <source>Another Class</source>
        <translation>صف آخر</translation>
    </message>
    <message>
        <source>Reports…</source>
        <translation>التقارير…</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>A button: begin the game.</extracomment>
        <translation>بدء</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n تلاميذ</numerusform>
            <numerusform>تلميذ واحد</numerusform>
            <numerusform>تلميذان</numerusform>
            <numerusform>%n تلاميذ</numerusform>
            <numerusform>%n تلميذًا</numerusform>
            <numerusform>%n تلميذ</numerusform>
        </translation>
    </message>
    <message>
        <source>Play with a Class</source>
        <translation>اللعب مع صف</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>اسم الصف</translation>
    </message>
    <message>
        <source>Nobody arriving? Every device must be on the same Wi-Fi, and not on mobile data. Guest and school networks often keep devices apart, and so does a VPN. This computer&apos;s firewall must allow Card Suite.</source>
        <translation>لم يصل أحد؟ يجب أن تكون كل الأجهزة على شبكة Wi-Fi نفسها، لا على بيانات الهاتف. شبكات الضيوف والمدارس تعزل الأجهزة غالبًا، وكذلك VPN. ويجب أن يسمح جدار حماية هذا الحاسوب لـ Card Suite.</translation>
    </message>
</context>
<context>
    <name>GridModel</name>
    <message>
        <source>Row {row}, column {column}: {contents}</source>
        <translation>الصف {row}، العمود {column}: {contents}</translation>
    </message>
    <message>
        <source>empty</source>
        <comment>a cell</comment>
        <translation>فارغة</translation>
    </message>
    <message>
        <source>Why it is left out</source>
        <translation>السبب</translation>
    </message>
    <message>
        <source>{0}: Back</source>
        <extracomment>Back and Front are the two cards of a pair, as on a flash card.</extracomment>
        <translation>{0}: الظهر</translation>
    </message>
    <message>
        <source>{0}: Front</source>
        <translation>{0}: الوجه</translation>
    </message>
    <message>
        <source>{0}: Both cards</source>
        <translation>{0}: البطاقتان</translation>
    </message>
</context>
<context>
    <name>HardestTab</name>
    <message>
        <source>Player</source>
        <translation>اللاعب</translation>
    </message>
    <message>
        <source>Practise These</source>
        <translation>التدرّب عليها</translation>
    </message>
    <message>
        <source>Hardest pairs</source>
        <extracomment>The pairs of cards that are missed most often.</extracomment>
        <translation>أصعب البطاقات</translation>
    </message>
    <message>
        <source>Missed</source>
        <extracomment>A pair that the player had seen, and failed to take.</extracomment>
        <translation>أفلت منك</translation>
    </message>
    <message>
        <source>Looking through the games…</source>
        <translation>جارٍ مراجعة الألعاب…</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>الجميع</translation>
    </message>
    <message>
        <source>Play with this deck, and the pairs that slip away will show here.</source>
        <translation>بعد اللعب بهذه المجموعة تظهر هنا الأزواج التي تفلت منك.</translation>
    </message>
    <message numerus="yes">
        <source>in {missed} of %n game(s)</source>
        <translation>
            <numerusform>في {missed} من أصل %n ألعاب</numerusform>
            <numerusform>في {missed} من أصل لعبة واحدة</numerusform>
            <numerusform>في {missed} من أصل لعبتين</numerusform>
            <numerusform>في {missed} من أصل %n ألعاب</numerusform>
            <numerusform>في {missed} من أصل %n لعبة</numerusform>
            <numerusform>في {missed} من أصل %n لعبة</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HelpingHandDialog</name>
    <message>
        <source>Helping hand</source>
        <extracomment>Help for a weaker player, not a hand of cards.</extracomment>
        <translation>يد العون</translation>
    </message>
    <message>
        <source>The class may be watching, so the name shows as dots. Its first letters are enough.</source>
        <translation>قد يرى الصف الشاشة، لذا يظهر الاسم نقاطًا. وتكفي حروفه الأولى.</translation>
    </message>
    <message>
        <source>Pupil&apos;s name</source>
        <translation>اسم التلميذ</translation>
    </message>
    <message>
        <source>Pupils with the helping hand: {pupils}</source>
        <translation>من لديهم يد العون: {pupils}</translation>
    </message>
    <message>
        <source>Show who has it</source>
        <translation>إظهار من لديه العون</translation>
    </message>
    <message>
        <source>Give</source>
        <translation>منح</translation>
    </message>
    <message>
        <source>Take Away</source>
        <translation>سحب</translation>
    </message>
    <message>
        <source>No pupil&apos;s name begins like that.</source>
        <translation>لا يبدأ أي اسم هكذا.</translation>
    </message>
    <message>
        <source>Several names begin like that. Type more of it.</source>
        <translation>عدة أسماء تبدأ هكذا. يلزم مزيد من الحروف.</translation>
    </message>
</context>
<context>
    <name>InstructionsDialog</name>
    <message>
        <source>Instructions</source>
        <translation>التعليمات</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>المواضيع</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>A QR code that leads to this game</source>
        <translation>رمز QR يقود إلى هذه اللعبة</translation>
    </message>
    <message>
        <source>Number: {number}</source>
        <translation>الرقم: {number}</translation>
    </message>
    <message>
        <source>The door is closed.</source>
        <translation>الباب مغلق.</translation>
    </message>
    <message>
        <source>Scan the QR code, or open this address:</source>
        <translation>يمكن مسح رمز QR، أو فتح هذا العنوان:</translation>
    </message>
    <message>
        <source>Making a code…</source>
        <translation>جارٍ إنشاء رمز…</translation>
    </message>
</context>
<context>
    <name>InviteSheet</name>
    <message>
        <source>Try Again</source>
        <translation>إعادة المحاولة</translation>
    </message>
    <message>
        <source>This computer&apos;s address</source>
        <translation>عنوان هذا الحاسوب</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>The server says: {notice}</source>
        <translation>رسالة من الخادم: {notice}</translation>
    </message>
    <message>
        <source>In Card Suite, each friend chooses Join a Friend and taps your picture.</source>
        <translation>في Card Suite يختار كل صديق «الانضمام إلى صديق» ثم ينقر على صورتك.</translation>
    </message>
    <message>
        <source>In Card Suite on a computer, each friend chooses Join a Friend and types their code.</source>
        <translation>في Card Suite على حاسوب، يختار كل صديق «الانضمام إلى صديق» ويكتب رمزه.</translation>
    </message>
    <message>
        <source>Nobody arriving? Every device must be on the same Wi-Fi, and not on mobile data. Guest and school networks often keep devices apart, and so does a VPN. This computer&apos;s firewall must allow Card Suite.</source>
        <translation>لم يصل أحد؟ يجب أن تكون كل الأجهزة على شبكة Wi-Fi نفسها، لا على بيانات الهاتف. شبكات الضيوف والمدارس تعزل الأجهزة غالبًا، وكذلك VPN. ويجب أن يسمح جدار حماية هذا الحاسوب لـ Card Suite.</translation>
    </message>
    <message>
        <source>Nobody arriving? Some school and office networks block the server. If you have set a server of your own in Settings, your friends need it too.</source>
        <translation>لم يصل أحد؟ بعض شبكات المدارس والمكاتب تحجب الخادم. وإذا كان في الإعدادات خادم خاص، فيحتاج إليه الأصدقاء أيضًا.</translation>
    </message>
</context>
<context>
    <name>JoinPage</name>
    <message>
        <source>Join a Friend</source>
        <translation>الانضمام إلى صديق</translation>
    </message>
    <message>
        <source>Ask your friend for it</source>
        <translation>الرمز لدى من أرسل الدعوة</translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation>ا&amp;سمك</translation>
    </message>
    <message>
        <source>&amp;Code</source>
        <translation>ال&amp;رمز</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>انضمام</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>The server says: {notice}</source>
        <translation>رسالة من الخادم: {notice}</translation>
    </message>
    <message>
        <source>Waiting for the host. On their computer, they choose Continue too.</source>
        <translation>في انتظار المضيف. يلزم اختيار «متابعة» على الحاسوب الآخر أيضًا.</translation>
    </message>
    <message>
        <source>Waiting for {name} to start a game and pick you as a player.</source>
        <translation>في انتظار بدء لعبة عند {name} واختيارك للعب.</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>جارٍ الانضمام…</translation>
    </message>
    <message>
        <source>You are in. The game of {game} starts when everyone has joined.</source>
        <translation>تم انضمامك. تبدأ «{game}» حين ينضم الجميع.</translation>
    </message>
</context>
<context>
    <name>JourneyPage</name>
    <message>
        <source>Map</source>
        <extracomment>The journey&apos;s map.</extracomment>
        <translation>الخريطة</translation>
    </message>
    <message>
        <source>Album</source>
        <comment>of stickers</comment>
        <translation>الألبوم</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>التقويم</translation>
    </message>
    <message>
        <source>Helping hand</source>
        <extracomment>Help for a weaker player, not a hand of cards.</extracomment>
        <translation>يد العون</translation>
    </message>
    <message>
        <source>Add a Player</source>
        <translation>إضافة لاعب</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>القائمة</translation>
    </message>
    <message>
        <source>{name}&apos;s journey</source>
        <translation>رحلة {name}</translation>
    </message>
    <message>
        <source>Everyone has a journey of their own. Who is starting one?</source>
        <translation>لكل شخص رحلة خاصة. لمن الرحلة الجديدة؟</translation>
    </message>
</context>
<context>
    <name>LanguagesDialog</name>
    <message>
        <source>Languages</source>
        <translation>اللغات</translation>
    </message>
    <message>
        <source>Language of &amp;fronts</source>
        <translation>لغة ال&amp;وجه</translation>
    </message>
    <message>
        <source>Language of &amp;backs</source>
        <translation>لغة ال&amp;ظهر</translation>
    </message>
    <message>
        <source>The cards are read aloud in these languages.</source>
        <translation>تُقرأ البطاقات بصوت مسموع بهاتين اللغتين.</translation>
    </message>
    <message>
        <source>Set Languages</source>
        <translation>تطبيق</translation>
    </message>
    <message>
        <source>Same as this computer</source>
        <translation>مثل هذا الحاسوب</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>My class</source>
        <translation>صفّي</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>buddy</source>
        <extracomment>A computer opponent&apos;s level, also used as its name.</extracomment>
        <translation>رفيق</translation>
    </message>
    <message>
        <source>beginner</source>
        <translation>مبتدئ</translation>
    </message>
    <message>
        <source>casual</source>
        <extracomment>A computer opponent&apos;s level, also used as its name.</extracomment>
        <translation>هاوٍ</translation>
    </message>
    <message>
        <source>sharp</source>
        <extracomment>A computer opponent&apos;s level, also used as its name.</extracomment>
        <translation>بارع</translation>
    </message>
    <message>
        <source>master</source>
        <translation>خبير</translation>
    </message>
    <message>
        <source>easy</source>
        <translation>سهل</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>متوسط</translation>
    </message>
    <message>
        <source>perfect</source>
        <translation>مثالي</translation>
    </message>
</context>
<context>
    <name>ListDialog</name>
    <message>
        <source>Add a Word List</source>
        <translation>إضافة قائمة كلمات</translation>
    </message>
    <message>
        <source>The list</source>
        <translation>القائمة</translation>
    </message>
    <message>
        <source>Paste or type one pair a line:
cat, kedi
dog, köpek</source>
        <translation>يمكن لصق زوج أو كتابته في كل سطر:
قطة = cat
كلب = dog</translation>
    </message>
    <message>
        <source>The list&apos;s cells</source>
        <translation>خلايا القائمة</translation>
    </message>
    <message>
        <source>Add Deck</source>
        <translation>إضافة المجموعة</translation>
    </message>
    <message>
        <source>Add Pairs</source>
        <translation>إضافة الأزواج</translation>
    </message>
    <message>
        <source>Deck &amp;name</source>
        <translation>ا&amp;سم المجموعة</translation>
    </message>
    <message>
        <source>&amp;Sheet</source>
        <extracomment>A sheet of a spreadsheet.</extracomment>
        <translation>ور&amp;قة العمل</translation>
    </message>
    <message>
        <source>&amp;Separator</source>
        <translation>ال&amp;فاصل</translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>ال&amp;ترميز</translation>
    </message>
    <message>
        <source>&amp;Front column</source>
        <extracomment>The first card of a pair, as on a flash card.</extracomment>
        <translation>عمود ال&amp;وجه</translation>
    </message>
    <message>
        <source>&amp;Back column</source>
        <extracomment>The second card of a pair, not the patterned side or a way back.</extracomment>
        <translation>عمود الظ&amp;هر</translation>
    </message>
    <message>
        <source>The first row is a &amp;header</source>
        <translation>الصف الأول لل&amp;عناوين</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>تجري القراءة…</translation>
    </message>
    <message numerus="yes">
        <source>Show &amp;only the %n row(s) left out</source>
        <translation>
            <numerusform>إظهار الصفوف المستبعدة فق&amp;ط</numerusform>
            <numerusform>إظهار الصف المستبعد فق&amp;ط</numerusform>
            <numerusform>إظهار الصفين المستبعدين فق&amp;ط</numerusform>
            <numerusform>إظهار الصفوف المستبعدة (%n) فق&amp;ط</numerusform>
            <numerusform>إظهار الصفوف المستبعدة (%n) فق&amp;ط</numerusform>
            <numerusform>إظهار الصفوف المستبعدة (%n) فق&amp;ط</numerusform>
        </translation>
    </message>
    <message>
        <source>Read {pairs}.</source>
        <translation>في القائمة {pairs}.</translation>
    </message>
    <message>
        <source>Double-click a cell to correct it.</source>
        <translation>يمكن تصحيح خلية بالنقر المزدوج عليها.</translation>
    </message>
    <message numerus="yes">
        <source>%n column(s) not used.</source>
        <translation>
            <numerusform>كل الأعمدة مستخدمة.</numerusform>
            <numerusform>عمود واحد غير مستخدم.</numerusform>
            <numerusform>عمودان غير مستخدمين.</numerusform>
            <numerusform>%n أعمدة غير مستخدمة.</numerusform>
            <numerusform>%n عمودًا غير مستخدم.</numerusform>
            <numerusform>%n عمود غير مستخدم.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Lists</name>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>، </translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>There is no game to continue. Choose one to start.</source>
        <translation>لا توجد لعبة لمتابعتها. يمكن اختيار لعبة جديدة.</translation>
    </message>
    <message>
        <source>This game&apos;s record is damaged or gone, so it cannot be opened.</source>
        <extracomment>A record is a saved game, not a best score.</extracomment>
        <translation>سجل هذه اللعبة تالف أو مفقود، فلا يمكن فتحها.</translation>
    </message>
    <message>
        <source>Your latest games or changes could not be saved in {folder}, and will be lost if you close now. While the window is open, Card Suite keeps trying to save them.</source>
        <translation>تعذّر حفظ آخر ألعابك أو تغييراتك في {folder}، وستضيع إن أغلقت الآن. يواصل Card Suite محاولة حفظها ما دامت النافذة مفتوحة.</translation>
    </message>
    <message>
        <source>Close Anyway</source>
        <translation>إغلاق على أي حال</translation>
    </message>
    <message>
        <source>Card Suite</source>
        <translation>Card Suite</translation>
    </message>
    <message>
        <source>{game} – Card Suite</source>
        <translation>{game} – Card Suite</translation>
    </message>
</context>
<context>
    <name>MeetingPlace</name>
    <message>
        <source>On this network</source>
        <translation>على هذه الشبكة</translation>
    </message>
    <message>
        <source>Over the internet</source>
        <translation>عبر الإنترنت</translation>
    </message>
</context>
<context>
    <name>Memory</name>
    <message>
        <source>A new best!</source>
        <translation>رقم قياسي جديد!</translation>
    </message>
    <message>
        <source>Not a single lapse. Wonderful!</source>
        <translation>ولا هفوة واحدة. رائع!</translation>
    </message>
    <message>
        <source>You found every pair. Well done!</source>
        <translation>وجدت كل الأزواج. أحسنت!</translation>
    </message>
    <message numerus="yes">
        <source>The target is %n turn(s): one for each pair.</source>
        <extracomment>The number of turns to aim for.</extracomment>
        <translation>
            <numerusform>الهدف %n دور: دور لكل زوج.</numerusform>
            <numerusform>الهدف دور واحد: دور لكل زوج.</numerusform>
            <numerusform>الهدف دوران: دور لكل زوج.</numerusform>
            <numerusform>الهدف %n أدوار: دور لكل زوج.</numerusform>
            <numerusform>الهدف %n دورًا: دور لكل زوج.</numerusform>
            <numerusform>الهدف %n دور: دور لكل زوج.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The target is %n turn(s): about what a perfect memory needs.</source>
        <extracomment>The number of turns to aim for.</extracomment>
        <translation>
            <numerusform>الهدف %n أدوار: وهو تقريبًا ما تحتاج إليه ذاكرة مثالية.</numerusform>
            <numerusform>الهدف دور واحد: وهو تقريبًا ما تحتاج إليه ذاكرة مثالية.</numerusform>
            <numerusform>الهدف دوران: وهو تقريبًا ما تحتاج إليه ذاكرة مثالية.</numerusform>
            <numerusform>الهدف %n أدوار: وهو تقريبًا ما تحتاج إليه ذاكرة مثالية.</numerusform>
            <numerusform>الهدف %n دورًا: وهو تقريبًا ما تحتاج إليه ذاكرة مثالية.</numerusform>
            <numerusform>الهدف %n دور: وهو تقريبًا ما تحتاج إليه ذاكرة مثالية.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have played on %n day(s).</source>
        <translation>
            <numerusform>لا أيام لعب بعد.</numerusform>
            <numerusform>لعبت في يوم واحد.</numerusform>
            <numerusform>لعبت في يومين.</numerusform>
            <numerusform>لعبت في %n أيام.</numerusform>
            <numerusform>لعبت في %n يومًا.</numerusform>
            <numerusform>لعبت في %n يوم.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} did not get a turn this time.</source>
        <translation>لم يصل الدور إلى {name} هذه المرة.</translation>
    </message>
    <message numerus="yes">
        <source>{name} remembered %n pair(s), and let none slip.</source>
        <translation>
            <numerusform>ذاكرة {name} لم يفلت منها شيء.</numerusform>
            <numerusform>ذاكرة {name} حفظت زوجًا واحدًا، ولم يفلت منها شيء.</numerusform>
            <numerusform>ذاكرة {name} حفظت زوجين، ولم يفلت منها شيء.</numerusform>
            <numerusform>ذاكرة {name} حفظت %n أزواج، ولم يفلت منها شيء.</numerusform>
            <numerusform>ذاكرة {name} حفظت %n زوجًا، ولم يفلت منها شيء.</numerusform>
            <numerusform>ذاكرة {name} حفظت %n زوج، ولم يفلت منها شيء.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} found %n pair(s). Well played!</source>
        <translation>
            <numerusform>في رصيد {name}: %n أزواج. أداء جميل!</numerusform>
            <numerusform>في رصيد {name}: زوج واحد. أداء جميل!</numerusform>
            <numerusform>في رصيد {name}: زوجان. أداء جميل!</numerusform>
            <numerusform>في رصيد {name}: %n أزواج. أداء جميل!</numerusform>
            <numerusform>في رصيد {name}: %n زوجًا. أداء جميل!</numerusform>
            <numerusform>في رصيد {name}: %n زوج. أداء جميل!</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} let no match slip: the cards just fell the other way.</source>
        <extracomment>A match is two cards that belong together, not a contest.</extracomment>
        <translation>لم يفلت أي زوج من {name}: لكن الحظ كان في الجانب الآخر.</translation>
    </message>
    <message>
        <source>Good try, {name}!</source>
        <translation>محاولة جيدة يا {name}!</translation>
    </message>
    <message>
        <source>row {row}, column {column}</source>
        <translation>الصف {row}، العمود {column}</translation>
    </message>
    <message numerus="yes">
        <source>%n in a row!</source>
        <extracomment>One after another, not a row of the board.</extracomment>
        <translation>
            <numerusform>%n على التوالي!</numerusform>
            <numerusform>زوج واحد!</numerusform>
            <numerusform>زوجان على التوالي!</numerusform>
            <numerusform>%n على التوالي!</numerusform>
            <numerusform>%n على التوالي!</numerusform>
            <numerusform>%n على التوالي!</numerusform>
        </translation>
    </message>
    <message>
        <source>{pairs} · {turns}</source>
        <translation>{pairs} · {turns}</translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <extracomment>A deal is one fixed layout of the cards, not a bargain.</extracomment>
        <translation>التوزيعة {number}</translation>
    </message>
    <message>
        <source>Shuffled in secret</source>
        <translation>خُلطت سرًا</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <extracomment>A deal is one fixed layout of the cards, not a bargain.</extracomment>
        <translation>توزيعة اليوم</translation>
    </message>
    <message numerus="yes">
        <source>This deck has only %n pair(s), so the board is smaller.</source>
        <translation>
            <numerusform>في هذه المجموعة %n أزواج فقط، لذا فاللوحة أصغر.</numerusform>
            <numerusform>في هذه المجموعة زوج واحد فقط، لذا فاللوحة أصغر.</numerusform>
            <numerusform>في هذه المجموعة زوجان فقط، لذا فاللوحة أصغر.</numerusform>
            <numerusform>في هذه المجموعة %n أزواج فقط، لذا فاللوحة أصغر.</numerusform>
            <numerusform>في هذه المجموعة %n زوجًا فقط، لذا فاللوحة أصغر.</numerusform>
            <numerusform>في هذه المجموعة %n زوج فقط، لذا فاللوحة أصغر.</numerusform>
        </translation>
    </message>
    <message>
        <source>{names} found the most.</source>
        <translation>أكبر عدد من الأزواج من نصيب {names}.</translation>
    </message>
    <message>
        <source>Games won: {score}</source>
        <translation>مرات الفوز: {score}</translation>
    </message>
    <message>
        <source>See the Album</source>
        <translation>عرض الألبوم</translation>
    </message>
    <message>
        <source>On with the Journey</source>
        <translation>متابعة الرحلة</translation>
    </message>
    <message>
        <source>See the Calendar</source>
        <translation>عرض التقويم</translation>
    </message>
    <message>
        <source>Pairs</source>
        <extracomment>Pairs of matching cards, not couples.</extracomment>
        <translation>الأزواج</translation>
    </message>
    <message>
        <source>Turns</source>
        <extracomment>A turn is one player&apos;s go, not a round of a class.</extracomment>
        <translation>الأدوار</translation>
    </message>
    <message>
        <source>Recalled</source>
        <extracomment>Pairs that were found from memory.</extracomment>
        <translation>بالتذكّر</translation>
    </message>
    <message>
        <source>Lucky</source>
        <translation>بالحظ</translation>
    </message>
    <message>
        <source>Other pairs</source>
        <translation>أزواج أخرى</translation>
    </message>
    <message>
        <source>Lapses</source>
        <extracomment>A lapse is forgetting a card that had been shown. Keep it kind.</extracomment>
        <translation>الهفوات</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>أطول سلسلة</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>التلميحات</translation>
    </message>
    <message>
        <source>Recalled: you remembered where the partner was. Lucky: you found it by chance. A lapse: a match had been shown, but slipped away. Everybody has those!</source>
        <extracomment>A match is two cards that belong together, not a contest.</extracomment>
        <translation>بالتذكّر: تذكّرت مكان شريكة البطاقة. بالحظ: وجدتها مصادفة. الهفوة: زوج ظهر من قبل، لكنه أفلت منك. وهذا يحدث للجميع!</translation>
    </message>
    <message>
        <source>Other pairs were the last two cards, or were found with help.</source>
        <translation>الأزواج الأخرى هي آخر بطاقتين، أو ما وُجد بمساعدة.</translation>
    </message>
    <message numerus="yes">
        <source>The game took %n second(s).</source>
        <translation>
            <numerusform>استغرقت اللعبة %n ثانية.</numerusform>
            <numerusform>استغرقت اللعبة ثانية واحدة.</numerusform>
            <numerusform>استغرقت اللعبة ثانيتين.</numerusform>
            <numerusform>استغرقت اللعبة %n ثوانٍ.</numerusform>
            <numerusform>استغرقت اللعبة %n ثانية.</numerusform>
            <numerusform>استغرقت اللعبة %n ثانية.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The game took about %n minute(s).</source>
        <translation>
            <numerusform>استغرقت اللعبة نحو %n دقيقة.</numerusform>
            <numerusform>استغرقت اللعبة نحو دقيقة واحدة.</numerusform>
            <numerusform>استغرقت اللعبة نحو دقيقتين.</numerusform>
            <numerusform>استغرقت اللعبة نحو %n دقائق.</numerusform>
            <numerusform>استغرقت اللعبة نحو %n دقيقة.</numerusform>
            <numerusform>استغرقت اللعبة نحو %n دقيقة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Wrong pairs</source>
        <translation>أزواج خاطئة</translation>
    </message>
    <message>
        <source>Both cards of a wrong pair go to Hardest Pairs.</source>
        <translation>تُضاف بطاقتا الزوج الخاطئ إلى أصعب البطاقات.</translation>
    </message>
    <message>
        <source>Take a good look, and remember where they are!</source>
        <translation>نظرة متأنية، لحفظ أماكن البطاقات!</translation>
    </message>
    <message>
        <source>A helping hand: try {places}.</source>
        <translation>يد العون: يمكن تجربة {places}.</translation>
    </message>
    <message>
        <source>{name} is choosing…</source>
        <translation>في انتظار اختيار {name}…</translation>
    </message>
    <message>
        <source>Now find its partner.</source>
        <extracomment>A card&apos;s partner is the other card of its pair.</extracomment>
        <translation>والآن، أين شريكتها؟</translation>
    </message>
    <message>
        <source>Choose a card.</source>
        <translation>حان وقت اختيار بطاقة.</translation>
    </message>
    <message>
        <source>Turn over a card.</source>
        <extracomment>Turn over means put face up.</extracomment>
        <translation>حان وقت قلب بطاقة.</translation>
    </message>
    <message>
        <source>A match!</source>
        <extracomment>A match is two cards that belong together, not a contest.</extracomment>
        <translation>تطابق!</translation>
    </message>
    <message>
        <source>number {number}</source>
        <translation>الخانة {number}</translation>
    </message>
    <message>
        <source>No match, on purpose.</source>
        <translation>لا تطابق، عن قصد.</translation>
    </message>
    <message>
        <source>No match.</source>
        <translation>لا تطابق.</translation>
    </message>
    <message>
        <source>{name} goes again.</source>
        <translation>الدور يبقى مع {name}.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left</source>
        <translation>
            <numerusform>البطاقات المتبقية: %n</numerusform>
            <numerusform>البطاقات المتبقية: %n</numerusform>
            <numerusform>البطاقات المتبقية: %n</numerusform>
            <numerusform>البطاقات المتبقية: %n</numerusform>
            <numerusform>البطاقات المتبقية: %n</numerusform>
            <numerusform>البطاقات المتبقية: %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All pairs found in %n turn(s)</source>
        <translation>
            <numerusform>اكتملت اللعبة في %n دور</numerusform>
            <numerusform>اكتملت اللعبة في دور واحد</numerusform>
            <numerusform>اكتملت اللعبة في دورين</numerusform>
            <numerusform>اكتملت اللعبة في %n أدوار</numerusform>
            <numerusform>اكتملت اللعبة في %n دورًا</numerusform>
            <numerusform>اكتملت اللعبة في %n دور</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to go on.</source>
        <translation>المتابعة بنقرة.</translation>
    </message>
    <message>
        <source>{name} turned a known card, to show nothing new. Click to go on.</source>
        <translation>قلب {name} بطاقة معروفة كي لا يكشف جديدًا. المتابعة بنقرة.</translation>
    </message>
    <message>
        <source>{name} turned a known card on purpose, to show you nothing new.</source>
        <translation>قلب {name} بطاقة معروفة عمدًا، كي لا يكشف لك جديدًا.</translation>
    </message>
    <message>
        <source>No match. Click or press Space to go on.</source>
        <translation>لا تطابق. المتابعة بنقرة أو بمفتاح المسافة.</translation>
    </message>
    <message>
        <source>Those two do not belong together.</source>
        <translation>هاتان البطاقتان ليستا زوجًا.</translation>
    </message>
    <message>
        <source>No match this time. Remember where they are!</source>
        <translation>لا تطابق هذه المرة. لنتذكّر مكانيهما!</translation>
    </message>
    <message>
        <source>Its partner is at {0}.</source>
        <translation>شريكتها في {0}.</translation>
    </message>
    <message>
        <source>You have seen this card&apos;s partner. Ask again to see where.</source>
        <translation>رأيت شريكة هذه البطاقة من قبل. التلميح التالي يكشف مكانها.</translation>
    </message>
    <message>
        <source>This card&apos;s partner has not been shown yet.</source>
        <translation>لم تظهر شريكة هذه البطاقة بعد.</translation>
    </message>
    <message>
        <source>There is a pair at {0} and {1}.</source>
        <translation>هناك زوج: بطاقة في {0}، وأخرى في {1}.</translation>
    </message>
    <message>
        <source>You have seen both cards of a pair. Ask again to see where.</source>
        <translation>رأيت بطاقتي أحد الأزواج من قبل. التلميح التالي يكشف مكانيهما.</translation>
    </message>
    <message>
        <source>No whole pair has been shown yet. Try a new card.</source>
        <translation>لم يظهر زوج كامل بعد. لنجرّب بطاقة جديدة.</translation>
    </message>
</context>
<context>
    <name>MemoryBoard</name>
    <message>
        <source>Cards</source>
        <extracomment>Playing cards, not maps or tickets.</extracomment>
        <translation>البطاقات</translation>
    </message>
    <message>
        <source>face down</source>
        <translation>مخفية</translation>
    </message>
    <message>
        <source>taken by {name}</source>
        <translation>من نصيب {name}</translation>
    </message>
    <message>
        <source>{card}, selected</source>
        <translation>{card}، محددة</translation>
    </message>
</context>
<context>
    <name>MemoryForm</name>
    <message>
        <source>Little ones</source>
        <translation>للصغار</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>سهلة</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>صعبة</translation>
    </message>
    <message>
        <source>Your own size</source>
        <translation>حجم من اختيارك</translation>
    </message>
    <message>
        <source>random</source>
        <translation>عشوائي</translation>
    </message>
    <message>
        <source>no peek</source>
        <translation>بلا نظرة</translation>
    </message>
    <message>
        <source>the same picture</source>
        <translation>الصورة نفسها</translation>
    </message>
    <message>
        <source>its word: {language}</source>
        <translation>كلمتها: {language}</translation>
    </message>
    <message>
        <source>One pair a turn</source>
        <extracomment>A turn is one player&apos;s go, not a round of a class.</extracomment>
        <translation>زوج واحد في الدور</translation>
    </message>
    <message>
        <source>All cards face up</source>
        <translation>كل البطاقات مكشوفة</translation>
    </message>
    <message>
        <source>Allow hints</source>
        <translation>السماح بالتلميحات</translation>
    </message>
    <message>
        <source>Speak the cards</source>
        <translation>نطق البطاقات</translation>
    </message>
    <message>
        <source>&amp;Pairs</source>
        <extracomment>Pairs of matching cards, not couples.</extracomment>
        <translation>عدد الأ&amp;زواج</translation>
    </message>
    <message>
        <source>&amp;Deal number</source>
        <extracomment>A deal is one fixed layout of the cards, not a bargain.</extracomment>
        <translation>&amp;رقم التوزيعة</translation>
    </message>
    <message>
        <source>A picture matches</source>
        <translation>الصورة تطابق</translation>
    </message>
    <message>
        <source>Time to look at a &amp;wrong pair</source>
        <translation>مدة عرض ب&amp;طاقتين مختلفتين</translation>
    </message>
    <message>
        <source>A pee&amp;k at the start</source>
        <extracomment>A peek shows every card for a few seconds.</extracomment>
        <translation>&amp;نظرة خاطفة في البداية</translation>
    </message>
</context>
<context>
    <name>MemoryProgress</name>
    <message>
        <source>Best solo games</source>
        <translation>أفضل الألعاب الفردية</translation>
    </message>
    <message>
        <source>Pairs</source>
        <extracomment>Pairs of matching cards, not couples.</extracomment>
        <translation>الأزواج</translation>
    </message>
    <message>
        <source>Turns</source>
        <extracomment>A turn is one player&apos;s go, not a round of a class.</extracomment>
        <translation>الأدوار</translation>
    </message>
    <message>
        <source>Target</source>
        <extracomment>The number of turns to aim for.</extracomment>
        <translation>الهدف</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>How long the game took.</extracomment>
        <translation>المدة</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>التلميحات</translation>
    </message>
    <message>
        <source>Play Memory alone to set a best game.</source>
        <translation>تظهر الأرقام القياسية بعد اللعب الفردي في لعبة الذاكرة.</translation>
    </message>
    <message>
        <source>{name}: pairs remembered</source>
        <extracomment>The share of pairs, once seen, that the player then took.</extracomment>
        <translation>{name}: نسبة التذكّر</translation>
    </message>
    <message>
        <source>Pairs remembered</source>
        <extracomment>The share of pairs, once seen, that the player then took.</extracomment>
        <translation>نسبة التذكّر</translation>
    </message>
    <message>
        <source>with hints</source>
        <translation>مع تلميحات</translation>
    </message>
</context>
<context>
    <name>MemoryReview</name>
    <message>
        <source>Next turn</source>
        <extracomment>A turn is one player&apos;s go, not a round of a class.</extracomment>
        <translation>الدور التالي</translation>
    </message>
    <message>
        <source>Next Lapse</source>
        <extracomment>A lapse is forgetting a card that had been shown. Keep it kind.</extracomment>
        <translation>الهفوة التالية</translation>
    </message>
    <message>
        <source>First turn</source>
        <translation>الدور الأول</translation>
    </message>
    <message>
        <source>Previous turn</source>
        <translation>الدور السابق</translation>
    </message>
    <message>
        <source>Last turn</source>
        <translation>الدور الأخير</translation>
    </message>
    <message>
        <source>Back to the Result</source>
        <translation>عودة إلى النتيجة</translation>
    </message>
    <message>
        <source>Turn {number} of {total}: {name}</source>
        <translation>الدور {number} من {total}: {name}</translation>
    </message>
    <message>
        <source>{0} and {1}. {2}</source>
        <translation>{0} و{1}. {2}</translation>
    </message>
    <message>
        <source>Recalled: the second card had been seen, and was remembered.</source>
        <translation>بالتذكّر: ظهرت البطاقة الثانية من قبل، ولم تُنسَ.</translation>
    </message>
    <message>
        <source>Found with a hint or the helping hand.</source>
        <translation>بمساعدة تلميح أو يد العون.</translation>
    </message>
    <message>
        <source>Forced: only one new card was left, so it had to be the partner.</source>
        <translation>حتمي: لم تبقَ إلا بطاقة جديدة واحدة، فلا بد أنها الشريكة.</translation>
    </message>
    <message>
        <source>Lucky: the second card had never been seen.</source>
        <translation>بالحظ: لم تظهر البطاقة الثانية من قبل.</translation>
    </message>
    <message>
        <source>A lapse: {card} came first, and its partner was seen {turns[0]}, at {places[0]}.</source>
        <translation>هفوة: البطاقة الأولى {card}، وكانت شريكتها قد ظهرت {turns[0]}، في {places[0]}.</translation>
    </message>
    <message>
        <source>A lapse: a whole pair had been seen, {turns[0]} at {places[0]}, and {turns[1]} at {places[1]}.</source>
        <translation>هفوة: كان زوج كامل قد ظهر: بطاقة {turns[0]} في {places[0]}، وأخرى {turns[1]} في {places[1]}.</translation>
    </message>
    <message>
        <source>A repeat: both cards had been seen before.</source>
        <translation>تكرار: ظهرت البطاقتان كلتاهما من قبل.</translation>
    </message>
    <message>
        <source>A fair miss: nobody could have known where the partner was.</source>
        <translation>خطأ بلا لوم: لم يكن لأحد أن يعرف مكان الشريكة.</translation>
    </message>
    <message>
        <source>A wrong pair: the partner of {card} is at {places[0]}.</source>
        <translation>زوج خاطئ: شريكة {card} في {places[0]}.</translation>
    </message>
    <message>
        <source>A right pair.</source>
        <translation>زوج صحيح.</translation>
    </message>
    <message>
        <source>on turn {number}</source>
        <translation>خلال الدور {number}</translation>
    </message>
    <message>
        <source>in the peek</source>
        <translation>خلال النظرة الخاطفة</translation>
    </message>
</context>
<context>
    <name>MenuBar</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;لعبة</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>لعبة &amp;جديدة</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;فتح…</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>الإ&amp;حصاءات</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>الإع&amp;دادات…</translation>
    </message>
    <message>
        <source>Back to the &amp;Menu</source>
        <translation>ال&amp;قائمة الرئيسية</translation>
    </message>
    <message>
        <source>E&amp;xit</source>
        <translation>&amp;خروج</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;عرض</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;ملء الشاشة</translation>
    </message>
    <message>
        <source>&amp;Larger Text</source>
        <translation>ت&amp;كبير النص</translation>
    </message>
    <message>
        <source>&amp;Smaller Text</source>
        <translation>ت&amp;صغير النص</translation>
    </message>
    <message>
        <source>&amp;Normal Text Size</source>
        <translation>ال&amp;حجم المعتاد للنص</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>كتم الصو&amp;ت</translation>
    </message>
    <message>
        <source>Screen &amp;Reader</source>
        <translation>قارئ ال&amp;شاشة</translation>
    </message>
    <message>
        <source>&amp;Repeat the Last Turn</source>
        <translation>إ&amp;عادة سماع الدور الأخير</translation>
    </message>
    <message>
        <source>Say the &amp;Score</source>
        <translation>سماع ال&amp;نتيجة</translation>
    </message>
    <message>
        <source>Say What Is &amp;Left</source>
        <translation>سماع ما ت&amp;بقّى</translation>
    </message>
    <message>
        <source>&amp;Detect a Screen Reader</source>
        <translation>ا&amp;كتشاف قارئ الشاشة</translation>
    </message>
    <message>
        <source>I &amp;Use a Screen Reader</source>
        <translation>أ&amp;ستخدم قارئ شاشة</translation>
    </message>
    <message>
        <source>I Use &amp;No Screen Reader</source>
        <translation>&amp;لا أستخدم قارئ شاشة</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;مساعدة</translation>
    </message>
    <message>
        <source>&amp;Instructions</source>
        <translation>ال&amp;تعليمات</translation>
    </message>
    <message>
        <source>&amp;About Card Suite</source>
        <translation>&amp;حول Card Suite</translation>
    </message>
    <message>
        <source>Open a Deck, a List or a Game</source>
        <translation>فتح مجموعة أو قائمة أو لعبة</translation>
    </message>
</context>
<context>
    <name>MenuPage</name>
    <message>
        <source>One game of Memory, the same for everyone. Earn three stars!</source>
        <translation>لعبة ذاكرة واحدة للجميع. والهدف ثلاث نجوم!</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <extracomment>A deal is one fixed layout of the cards, not a bargain.</extracomment>
        <translation>توزيعة اليوم</translation>
    </message>
    <message>
        <source>Travel from board to board, and fill your album with stickers.</source>
        <translation>رحلة من محطة إلى محطة، وألبوم يمتلئ بالملصقات.</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>الرحلة</translation>
    </message>
    <message>
        <source>Play with a friend who has a game open on another computer.</source>
        <translation>اللعب مع صديق فتح لعبة على حاسوب آخر.</translation>
    </message>
    <message>
        <source>Join a Friend</source>
        <translation>الانضمام إلى صديق</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>Saved Games…</source>
        <translation>الألعاب المحفوظة…</translation>
    </message>
    <message>
        <source>Card Suite</source>
        <translation>Card Suite</translation>
    </message>
    <message>
        <source>Pull up a chair and choose a game.</source>
        <translation>أهلًا بك! أي لعبة نلعب اليوم؟</translation>
    </message>
    <message>
        <source>Decks</source>
        <extracomment>A deck is a set of Memory cards, such as Animals.</extracomment>
        <translation>المجموعات</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>الإحصاءات</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>الإعدادات</translation>
    </message>
    <message>
        <source>{game} with {players}, {when}</source>
        <translation>{game} مع {players}، {when}</translation>
    </message>
</context>
<context>
    <name>Middle</name>
    <message>
        <source>card {number} of {total}</source>
        <translation>البطاقة {number} من {total}</translation>
    </message>
    <message>
        <source>true: it lands</source>
        <extracomment>Lands means that the card is put on the other player&apos;s pile.</extracomment>
        <translation>صحيح: تستقر</translation>
    </message>
    <message>
        <source>false: to the bin</source>
        <translation>خطأ: إلى السلة</translation>
    </message>
</context>
<context>
    <name>NameDialog</name>
    <message>
        <source>New name</source>
        <translation>الاسم الجديد</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>تغيير الاسم</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Nobody</source>
        <translation>لا أحد</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>ضيف</translation>
    </message>
    <message>
        <source>Former player</source>
        <translation>لاعب سابق</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>اللاعب</translation>
    </message>
</context>
<context>
    <name>NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>إخفاء</translation>
    </message>
</context>
<context>
    <name>NumberEntry</name>
    <message>
        <source>There is no card {number}.</source>
        <translation>لا توجد بطاقة رقمها {number}.</translation>
    </message>
    <message>
        <source>Card {number} has been taken.</source>
        <translation>البطاقة {number} أُخذت.</translation>
    </message>
    <message>
        <source>Card {number} is already chosen.</source>
        <translation>البطاقة {number} مختارة بالفعل.</translation>
    </message>
    <message>
        <source>Wait, then type {number} again.</source>
        <translation>يُرجى الانتظار، ثم كتابة {number} من جديد.</translation>
    </message>
    <message>
        <source>{number} – press Enter</source>
        <translation>{number} – ثم Enter</translation>
    </message>
</context>
<context>
    <name>PaceBox</name>
    <message>
        <source>until I click</source>
        <translation>حتى أنقر</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>How to Play</source>
        <translation>طريقة اللعب</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>Leaves the game for the menu. The program stays open.</extracomment>
        <translation>مغادرة</translation>
    </message>
</context>
<context>
    <name>PairsDialog</name>
    <message>
        <source>{0} and {1}</source>
        <translation>{0} و{1}</translation>
    </message>
    <message>
        <source>Missed</source>
        <extracomment>A pair that the player had seen, and failed to take.</extracomment>
        <translation>أفلت منك</translation>
    </message>
    <message>
        <source>{pair}: missed</source>
        <translation>{pair}: أفلت منك</translation>
    </message>
</context>
<context>
    <name>Pile</name>
    <message>
        <source>Click to list all the cards</source>
        <translation>نقرة لعرض كل البطاقات</translation>
    </message>
    <message>
        <source>{pile}: {cards}</source>
        <translation>{pile}: {cards}</translation>
    </message>
    <message>
        <source>From the top</source>
        <translation>من الأعلى</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>البطاقة</translation>
    </message>
    <message>
        <source>This pile is empty.</source>
        <translation>هذه الرزمة فارغة.</translation>
    </message>
</context>
<context>
    <name>Piles</name>
    <message>
        <source>Table deck</source>
        <extracomment>The pile that lies on the card table.</extracomment>
        <translation>رزمة الطاولة</translation>
    </message>
    <message>
        <source>Bin</source>
        <extracomment>The bin is the discard pile, not a rubbish bin.</extracomment>
        <translation>السلة</translation>
    </message>
    <message>
        <source>wins</source>
        <extracomment>A verb, beside the winner&apos;s name.</extracomment>
        <translation>يفوز</translation>
    </message>
    <message>
        <source>gives</source>
        <translation>يعطي</translation>
    </message>
    <message>
        <source>receives</source>
        <translation>يتلقى</translation>
    </message>
</context>
<context>
    <name>PlayArea</name>
    <message>
        <source>Review game</source>
        <extracomment>A button: go through the finished game again, turn by turn.</extracomment>
        <translation>مراجعة اللعبة</translation>
    </message>
    <message>
        <source>The Pairs</source>
        <extracomment>Pairs of matching cards, not couples.</extracomment>
        <translation>أزواج البطاقات</translation>
    </message>
    <message>
        <source>The pairs of this game</source>
        <translation>أزواج هذه اللعبة</translation>
    </message>
</context>
<context>
    <name>PlayerPanel</name>
    <message>
        <source>{name} (you)</source>
        <translation>{name} (أنت)</translation>
    </message>
    <message>
        <source>{figures}, with a helping hand</source>
        <translation>{figures}، مع يد العون</translation>
    </message>
    <message>
        <source>{name}: {figures}, playing</source>
        <translation>{name}: {figures}، الدور هنا</translation>
    </message>
    <message>
        <source>{name}: {figures}</source>
        <translation>{name}: {figures}</translation>
    </message>
    <message>
        <source>playing</source>
        <extracomment>It is this player&apos;s turn.</extracomment>
        <translation>الدور هنا</translation>
    </message>
</context>
<context>
    <name>PlayersTab</name>
    <message>
        <source>Wins</source>
        <translation>فوز</translation>
    </message>
    <message>
        <source>Draws</source>
        <extracomment>Draws are tied games, not drawn cards or drawings.</extracomment>
        <translation>تعادل</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>خسارة</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>اللاعبون</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>اللاعب</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>الألعاب</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>فردية</translation>
    </message>
    <message>
        <source>Finish a game, and its players will show here.</source>
        <translation>بعد إكمال لعبة يظهر لاعبوها هنا.</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>المواجهات</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>ضد</translation>
    </message>
    <message>
        <source>Play against someone to start a head-to-head record.</source>
        <translation>يبدأ سجل المواجهات بعد اللعب ضد أحد.</translation>
    </message>
    <message>
        <source>Rename or Merge…</source>
        <translation>تغيير الاسم أو دمج…</translation>
    </message>
    <message>
        <source>Delete Player…</source>
        <translation>حذف اللاعب…</translation>
    </message>
    <message>
        <source>{name} (computer)</source>
        <translation>{name} (حاسوب)</translation>
    </message>
    <message>
        <source>Type a new name, or another player&apos;s name to merge the two.</source>
        <translation>يمكن كتابة اسم جديد، أو اسم لاعب آخر لدمج الاثنين.</translation>
    </message>
    <message>
        <source>Rename or Merge</source>
        <translation>تغيير الاسم أو دمج</translation>
    </message>
    <message>
        <source>Merge {old} into {new}, so that they are one player? This cannot be undone.</source>
        <translation>دمج {old} في {new} ليصبحا لاعبًا واحدًا؟ لا يمكن التراجع عن ذلك.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>دمج</translation>
    </message>
    <message>
        <source>Delete &quot;{name}&quot; and their games? Finished games with other people stay in those people&apos;s records, without the name. This cannot be undone.</source>
        <translation>حذف «{name}» والألعاب المسجلة بهذا الاسم؟ تبقى الألعاب المنتهية مع الآخرين في سجلاتهم، من دون الاسم. لا يمكن التراجع عن ذلك.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
</context>
<context>
    <name>Podium</name>
    <message>
        <source>Podium: {pupils}</source>
        <translation>منصة التتويج: {pupils}</translation>
    </message>
</context>
<context>
    <name>PodiumScreen</name>
    <message>
        <source>Next Round</source>
        <extracomment>A round is one game that a whole class plays at once, not a turn.</extracomment>
        <translation>الجولة التالية</translation>
    </message>
    <message>
        <source>Hardest Pairs</source>
        <extracomment>The pairs of cards that are missed most often.</extracomment>
        <translation>أصعب البطاقات</translation>
    </message>
    <message>
        <source>Change the Round</source>
        <translation>تغيير الجولة</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>التقرير…</translation>
    </message>
    <message>
        <source>The round is over</source>
        <translation>انتهت الجولة</translation>
    </message>
    <message>
        <source>{team} wins!</source>
        <translation>فاز {team}!</translation>
    </message>
    <message>
        <source>A tie: {teams}</source>
        <translation>تعادل: {teams}</translation>
    </message>
    <message numerus="yes">
        <source>Together you found %n pair(s)</source>
        <translation>
            <numerusform>وجدتم معًا %n أزواج</numerusform>
            <numerusform>وجدتم معًا زوجًا واحدًا</numerusform>
            <numerusform>وجدتم معًا زوجين</numerusform>
            <numerusform>وجدتم معًا %n أزواج</numerusform>
            <numerusform>وجدتم معًا %n زوجًا</numerusform>
            <numerusform>وجدتم معًا %n زوج</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PrintDialog</name>
    <message>
        <source>Print to PDF</source>
        <translation>طباعة إلى PDF</translation>
    </message>
    <message>
        <source>&amp;Backs, for printing on both sides</source>
        <extracomment>The patterned side of a card.</extracomment>
        <translation>ظ&amp;هر البطاقات، للطباعة على الوجهين</translation>
    </message>
    <message>
        <source>P&amp;lain backs, to save ink</source>
        <extracomment>The patterned side of a card.</extracomment>
        <translation>ظهر &amp;سادة، لتوفير الحبر</translation>
    </message>
    <message>
        <source>A list of the &amp;answers</source>
        <translation>قائمة بالإ&amp;جابات</translation>
    </message>
    <message>
        <source>&amp;Paper</source>
        <translation>ال&amp;ورق</translation>
    </message>
    <message numerus="yes">
        <source>The cards fill %n sheet(s). Print at actual size, and for backs, turn the paper over its long edge.</source>
        <extracomment>Sheets of paper.</extracomment>
        <translation>
            <numerusform>تملأ البطاقات %n أوراق. تكون الطباعة بالحجم الفعلي، ولطباعة الظهر تُقلب الورقة على حافتها الطويلة.</numerusform>
            <numerusform>تملأ البطاقات ورقة واحدة. تكون الطباعة بالحجم الفعلي، ولطباعة الظهر تُقلب الورقة على حافتها الطويلة.</numerusform>
            <numerusform>تملأ البطاقات ورقتين. تكون الطباعة بالحجم الفعلي، ولطباعة الظهر تُقلب الورقة على حافتها الطويلة.</numerusform>
            <numerusform>تملأ البطاقات %n أوراق. تكون الطباعة بالحجم الفعلي، ولطباعة الظهر تُقلب الورقة على حافتها الطويلة.</numerusform>
            <numerusform>تملأ البطاقات %n ورقة. تكون الطباعة بالحجم الفعلي، ولطباعة الظهر تُقلب الورقة على حافتها الطويلة.</numerusform>
            <numerusform>تملأ البطاقات %n ورقة. تكون الطباعة بالحجم الفعلي، ولطباعة الظهر تُقلب الورقة على حافتها الطويلة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>حفظ PDF…</translation>
    </message>
    <message>
        <source>Saved {path}</source>
        <translation>تم حفظ {path}</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>{deck}: the answers</source>
        <translation>{deck}: الإجابات</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>A button: begin the game.</extracomment>
        <translation>بدء</translation>
    </message>
    <message>
        <source>More Options</source>
        <translation>خيارات أخرى</translation>
    </message>
    <message>
        <source>Some options have been changed</source>
        <translation>تم تغيير بعض الخيارات</translation>
    </message>
</context>
<context>
    <name>PupilGrid</name>
    <message>
        <source>Pupils</source>
        <translation>التلاميذ</translation>
    </message>
    <message>
        <source>{name} (away)</source>
        <translation>{name} (بلا اتصال)</translation>
    </message>
    <message>
        <source>Pupils will show here as they join.</source>
        <translation>سيظهر التلاميذ هنا عند انضمامهم.</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>تغيير الاسم…</translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <translation>إخراج {name}</translation>
    </message>
    <message>
        <source>The pupil&apos;s earlier rounds in this class get the new name too.</source>
        <translation>ينتقل الاسم الجديد أيضًا إلى جولات التلميذ السابقة في هذا الصف.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>تغيير الاسم</translation>
    </message>
</context>
<context>
    <name>PupilsDialog</name>
    <message>
        <source>Pupils</source>
        <translation>التلاميذ</translation>
    </message>
    <message>
        <source>Choose a pupil to rename or remove.</source>
        <translation>يمكن اختيار تلميذ لتغيير اسمه أو إخراجه.</translation>
    </message>
</context>
<context>
    <name>Reactions</name>
    <message>
        <source>Wave</source>
        <comment>a greeting with the hand</comment>
        <translation>تلويح</translation>
    </message>
    <message>
        <source>Clap</source>
        <translation>تصفيق</translation>
    </message>
    <message>
        <source>Laugh</source>
        <translation>ضحك</translation>
    </message>
    <message>
        <source>{name} waves.</source>
        <translation>تحية من {name}.</translation>
    </message>
    <message>
        <source>{name} claps.</source>
        <translation>تصفيق من {name}.</translation>
    </message>
    <message>
        <source>{name} laughs.</source>
        <translation>ضحكة من {name}.</translation>
    </message>
</context>
<context>
    <name>ReadingPicker</name>
    <message>
        <source>Ways to read the list</source>
        <translation>طرق قراءة القائمة</translation>
    </message>
    <message>
        <source>Which cards look right?</source>
        <translation>أي البطاقات تبدو صحيحة؟</translation>
    </message>
    <message>
        <source>One column</source>
        <translation>عمود واحد</translation>
    </message>
    <message>
        <source>Split at: {0}</source>
        <translation>الفاصل: {0}</translation>
    </message>
    <message>
        <source>Only column {0}</source>
        <translation>العمود {0} فقط</translation>
    </message>
    <message>
        <source>Columns {0} and {1}</source>
        <translation>العمودان {0} و{1}</translation>
    </message>
    <message>
        <source>With a header</source>
        <translation>مع صف عناوين</translation>
    </message>
    <message>
        <source>With no header</source>
        <translation>بلا صف عناوين</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>كما كُتبت</translation>
    </message>
    <message>
        <source>Without formatting codes</source>
        <translation>بلا وسوم تنسيق</translation>
    </message>
    <message>
        <source>Best guess</source>
        <translation>الأرجح</translation>
    </message>
</context>
<context>
    <name>RecallChart</name>
    <message>
        <source>Pairs remembered: {early} at first, and {late} lately.</source>
        <extracomment>The share of pairs, once seen, that the player then took.</extracomment>
        <translation>نسبة التذكّر: {early} في البداية، و{late} مؤخرًا.</translation>
    </message>
    <message>
        <source>A game or two of Memory will start this chart.</source>
        <translation>يبدأ هذا المخطط بعد لعب لعبة الذاكرة مرة أو مرتين.</translation>
    </message>
    <message>
        <source>with help</source>
        <extracomment>The chart&apos;s legend: a hollow dot stands for games that were played with help.</extracomment>
        <translation>بمساعدة</translation>
    </message>
</context>
<context>
    <name>RecordButton</name>
    <message>
        <source>Opening the microphone…</source>
        <translation>يجري فتح الميكروفون…</translation>
    </message>
    <message>
        <source>Speak now, and then press Stop. It stops after {limit} seconds.</source>
        <translation>يمكن التكلّم الآن، ثم الضغط على «إيقاف». يتوقف التسجيل بعد {limit} ثوانٍ.</translation>
    </message>
    <message>
        <source>Record</source>
        <extracomment>A button: record a sound.</extracomment>
        <translation>تسجيل</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>إيقاف</translation>
    </message>
    <message>
        <source>Speak now</source>
        <translation>يمكن التكلّم الآن</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Pair</source>
        <extracomment>Pairs of matching cards, not couples.</extracomment>
        <translation>الزوج</translation>
    </message>
    <message>
        <source>Missed by</source>
        <translation>أخطأ فيه</translation>
    </message>
    <message>
        <source>Not found by</source>
        <translation>لم يجده</translation>
    </message>
    <message>
        <source>Mistaken for</source>
        <translation>التبس مع</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>التلميذ</translation>
    </message>
    <message>
        <source>Pairs</source>
        <extracomment>Pairs of matching cards, not couples.</extracomment>
        <translation>الأزواج</translation>
    </message>
    <message>
        <source>Turns</source>
        <extracomment>A turn is one player&apos;s go, not a round of a class.</extracomment>
        <translation>الأدوار</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>How long the game took.</extracomment>
        <translation>المدة</translation>
    </message>
    <message>
        <source>Missed pairs</source>
        <translation>أزواج أخطأ فيها</translation>
    </message>
    <message>
        <source>Missed pairs are given by their numbers in the first table.</source>
        <extracomment>A table here has rows and columns.</extracomment>
        <translation>تُذكر الأزواج التي وقع فيها الخطأ بأرقامها في الجدول الأول.</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>التاريخ</translation>
    </message>
    <message>
        <source>Round</source>
        <extracomment>A round is one game that a whole class plays at once, not a turn.</extracomment>
        <translation>الجولة</translation>
    </message>
    <message>
        <source>Turns per pair</source>
        <extracomment>A turn is one player&apos;s go, not a round of a class.</extracomment>
        <translation>أدوار لكل زوج</translation>
    </message>
    <message>
        <source>Class average</source>
        <translation>متوسط الصف</translation>
    </message>
</context>
<context>
    <name>ReportDialog</name>
    <message>
        <source>Class Report</source>
        <translation>تقرير الصف</translation>
    </message>
    <message>
        <source>&amp;Round</source>
        <extracomment>A round is one game that a whole class plays at once, not a turn.</extracomment>
        <translation>ال&amp;جولة</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>تغيير الاسم…</translation>
    </message>
    <message>
        <source>Delete Class…</source>
        <translation>حذف الصف…</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>حفظ بصيغة CSV</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>حفظ بصيغة PDF…</translation>
    </message>
    <message>
        <source>Play a round with this class, and its report will show here.</source>
        <translation>بعد لعب جولة مع هذا الصف يظهر تقريرها هنا.</translation>
    </message>
    <message>
        <source>Pairs</source>
        <extracomment>Pairs of matching cards, not couples.</extracomment>
        <translation>أزواج البطاقات</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>التلاميذ</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>التقدم</translation>
    </message>
    <message>
        <source>This &amp;Round…</source>
        <translation>&amp;هذه الجولة…</translation>
    </message>
    <message>
        <source>&amp;All Rounds…</source>
        <translation>&amp;كل الجولات…</translation>
    </message>
    <message>
        <source>The figures are numbers of pupils. A wrong choice counts against both cards&apos; pairs.</source>
        <translation>الأرقام هي أعداد التلاميذ. يُحسب الاختيار الخاطئ على زوجَي البطاقتين.</translation>
    </message>
    <message>
        <source>The figures are numbers of pupils. A pair is missed only if its other card had been seen.</source>
        <translation>الأرقام هي أعداد التلاميذ. لا يُحسب الخطأ في زوج إلا إذا ظهرت بطاقته الأخرى من قبل.</translation>
    </message>
    <message>
        <source>Saved {path}</source>
        <translation>تم حفظ {path}</translation>
    </message>
    <message>
        <source>Rename Class</source>
        <translation>إعادة تسمية الصف</translation>
    </message>
    <message>
        <source>Its rounds are kept under the new name.</source>
        <translation>تبقى جولاته محفوظة بالاسم الجديد.</translation>
    </message>
    <message>
        <source>Delete {name}, with all its rounds and its pupils&apos; games? This cannot be undone.</source>
        <translation>حذف {name} مع كل جولاته وألعاب تلاميذه؟ لا يمكن التراجع عن ذلك.</translation>
    </message>
    <message>
        <source>Delete Class</source>
        <translation>حذف الصف</translation>
    </message>
</context>
<context>
    <name>ReportView</name>
    <message>
        <source>Report</source>
        <translation>التقرير</translation>
    </message>
    <message>
        <source>What the compiler said</source>
        <translation>رسائل المصرّف</translation>
    </message>
    <message numerus="yes">
        <source>The smallest failing game that was found has %n card(s).</source>
        <translation>
            <numerusform>أصغر لعبة وُجد أنه يخطئ فيها خالية من البطاقات.</numerusform>
            <numerusform>أصغر لعبة وُجد أنه يخطئ فيها تضم بطاقة واحدة.</numerusform>
            <numerusform>أصغر لعبة وُجد أنه يخطئ فيها تضم بطاقتين.</numerusform>
            <numerusform>أصغر لعبة وُجد أنه يخطئ فيها تضم %n بطاقات.</numerusform>
            <numerusform>أصغر لعبة وُجد أنه يخطئ فيها تضم %n بطاقة.</numerusform>
            <numerusform>أصغر لعبة وُجد أنه يخطئ فيها تضم %n بطاقة.</numerusform>
        </translation>
    </message>
    <message>
        <source>{group}: {right} of {games}</source>
        <translation>{group}: {right} من {games}</translation>
    </message>
</context>
<context>
    <name>ResultSheet</name>
    <message>
        <source>Rematch</source>
        <extracomment>The same players play again.</extracomment>
        <translation>مباراة أخرى</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>التفاصيل</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s) of 3</source>
        <translation>
            <numerusform>%n نجوم من 3</numerusform>
            <numerusform>نجمة واحدة من 3</numerusform>
            <numerusform>نجمتان من 3</numerusform>
            <numerusform>%n نجوم من 3</numerusform>
            <numerusform>%n نجمة من 3</numerusform>
            <numerusform>%n نجمة من 3</numerusform>
        </translation>
    </message>
    <message>
        <source>A trophy</source>
        <translation>كأس</translation>
    </message>
    <message>
        <source>A sticker</source>
        <translation>ملصق</translation>
    </message>
</context>
<context>
    <name>RoundScreen</name>
    <message>
        <source>End the Round</source>
        <extracomment>A round is one game that a whole class plays at once, not a turn.</extracomment>
        <translation>إنهاء الجولة</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>توقف مؤقت</translation>
    </message>
    <message>
        <source>Find the pairs!</source>
        <translation>هيا نبحث عن البطاقات المتطابقة!</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>إيقاف مؤقت</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>الجميع معًا</translation>
    </message>
    <message>
        <source>Pairs found: {count}</source>
        <translation>الأزواج المكتشفة: {count}</translation>
    </message>
</context>
<context>
    <name>SavedGamesDialog</name>
    <message>
        <source>Saved Games</source>
        <translation>الألعاب المحفوظة</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>آخر لعب</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>اللعبة</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>اللاعبون</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>الحركات</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>How long the game took.</extracomment>
        <translation>المدة</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>حذف…</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>Discard this unfinished game? It cannot be brought back.</source>
        <translation>حذف هذه اللعبة غير المكتملة؟ لن يمكن استعادتها.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>حذف</translation>
    </message>
</context>
<context>
    <name>SeatCard</name>
    <message>
        <source>Picture of player {number}</source>
        <translation>صورة اللاعب {number}</translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <translation>اسم اللاعب {number}</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>A helping hand for player {number}</source>
        <translation>يد العون للاعب {number}</translation>
    </message>
    <message>
        <source>Remove player {number}</source>
        <translation>إزالة اللاعب {number}</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>صديق</translation>
    </message>
</context>
<context>
    <name>SeatPicker</name>
    <message>
        <source>Add a Player</source>
        <translation>إضافة لاعب</translation>
    </message>
    <message>
        <source>Just me</source>
        <translation>أنا وحدي</translation>
    </message>
    <message>
        <source>Players: {names}</source>
        <translation>اللاعبون: {names}</translation>
    </message>
    <message>
        <source>{name}, who has joined</source>
        <translation>{name} (في الغرفة)</translation>
    </message>
    <message>
        <source>{name}, on their own computer</source>
        <translation>{name} (من حاسوب آخر)</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>من سيلعب؟</translation>
    </message>
    <message>
        <source>Computer: {level}</source>
        <translation>حاسوب: {level}</translation>
    </message>
    <message>
        <source>A friend on another device</source>
        <translation>صديق على جهاز آخر</translation>
    </message>
    <message>
        <source>Other players</source>
        <translation>لاعبون آخرون</translation>
    </message>
    <message>
        <source>{name}: choose as player {number}</source>
        <translation>{name}: اختيار للمقعد {number}</translation>
    </message>
    <message>
        <source>{name}: player {number}</source>
        <translation>{name}: اللاعب {number}</translation>
    </message>
    <message>
        <source>Buddy keeps the game close by remembering more or less. It knows only cards that have been shown.</source>
        <translation>يُبقي «رفيق» النتيجة متقاربة، فيتذكر أكثر أو أقل. وهو لا يعرف إلا البطاقات التي ظهرت.</translation>
    </message>
</context>
<context>
    <name>SeparatorBox</name>
    <message>
        <source>Choose one, or type your own</source>
        <translation>يمكن اختيار فاصل، أو كتابة فاصل آخر</translation>
    </message>
    <message>
        <source>Automatic</source>
        <extracomment>The character between columns is found automatically.</extracomment>
        <translation>تلقائي</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>فاصلة</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>فاصلة منقوطة</translation>
    </message>
    <message>
        <source>Tab</source>
        <extracomment>The Tab character.</extracomment>
        <translation>علامة جدولة</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>شَرطة</translation>
    </message>
    <message>
        <source>Equals sign</source>
        <translation>علامة يساوي</translation>
    </message>
    <message>
        <source>Colon</source>
        <translation>نقطتان</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>خط عمودي</translation>
    </message>
    <message>
        <source>Where the alphabet changes</source>
        <translation>تغيّر الأبجدية</translation>
    </message>
    <message>
        <source>Line break</source>
        <translation>سطر جديد</translation>
    </message>
    <message>
        <source>Several spaces</source>
        <translation>عدة مسافات</translation>
    </message>
    <message>
        <source>One space</source>
        <translation>مسافة واحدة</translation>
    </message>
    <message>
        <source>First comma</source>
        <translation>أول فاصلة</translation>
    </message>
    <message>
        <source>First semicolon</source>
        <translation>أول فاصلة منقوطة</translation>
    </message>
    <message>
        <source>None</source>
        <translation>بلا فاصل</translation>
    </message>
</context>
<context>
    <name>ServerNote</name>
    <message>
        <source>Over the internet, you meet at {server}.</source>
        <translation>عبر الإنترنت، تلتقون على الخادم {server}.</translation>
    </message>
    <message>
        <source>Over the internet, you meet at relay.magic-wormhole.io, a public server that the author of magic-wormhole runs as a favour.</source>
        <translation>عبر الإنترنت، تلتقون على ‎relay.magic-wormhole.io‎، وهو خادم عام يديره مطوّر ‎magic-wormhole‎ تطوعًا.</translation>
    </message>
    <message>
        <source>It sees your internet addresses and when you play. Names and cards are encrypted.</source>
        <translation>يرى الخادم عناوينكم على الإنترنت وأوقات لعبكم. أما الأسماء والبطاقات فمشفّرة.</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>الإعدادات</translation>
    </message>
    <message>
        <source>Look and Sound</source>
        <translation>المظهر والصوت</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>الألعاب</translation>
    </message>
    <message>
        <source>Accessibility</source>
        <translation>تسهيل الاستخدام</translation>
    </message>
    <message>
        <source>Green felt</source>
        <translation>جوخ أخضر</translation>
    </message>
    <message>
        <source>Blue linen</source>
        <translation>كتان أزرق</translation>
    </message>
    <message>
        <source>Burgundy velvet</source>
        <translation>مخمل عنابي</translation>
    </message>
    <message>
        <source>Walnut</source>
        <translation>خشب الجوز</translation>
    </message>
    <message>
        <source>Classic back</source>
        <extracomment>The patterned side of a card.</extracomment>
        <translation>ظهر كلاسيكي</translation>
    </message>
    <message>
        <source>Night back</source>
        <translation>ظهر ليلي</translation>
    </message>
    <message>
        <source>Garden back</source>
        <translation>ظهر الحديقة</translation>
    </message>
    <message>
        <source>Sunny back</source>
        <translation>ظهر مشمس</translation>
    </message>
    <message>
        <source>Tablecloth</source>
        <translation>المفرش</translation>
    </message>
    <message>
        <source>A colour for each suit</source>
        <translation>لون لكل رمز</translation>
    </message>
    <message>
        <source>Large numbers on cards</source>
        <translation>أرقام كبيرة على البطاقات</translation>
    </message>
    <message>
        <source>Same as this computer</source>
        <translation>مثل هذا الحاسوب</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>ال&amp;حركة</translation>
    </message>
    <message>
        <source>Turn the sound off</source>
        <translation>كتم الصوت</translation>
    </message>
    <message>
        <source>Leave this empty to meet friends on the free public server. Fill it in only if you or your school have a server of your own.</source>
        <translation>يُترك هذا الحقل فارغًا للقاء الأصدقاء على الخادم العام المجاني، ولا يُملأ إلا إذا كان لديك أو لدى مدرستك خادم خاص.</translation>
    </message>
    <message>
        <source>Time to look at a &amp;wrong pair</source>
        <translation>&amp;مدة عرض بطاقتين مختلفتين</translation>
    </message>
    <message>
        <source>&amp;Server for internet games</source>
        <translation>&amp;خادم اللعب عبر الإنترنت</translation>
    </message>
    <message>
        <source>Mouse, keyboard or touch</source>
        <translation>الفأرة أو لوحة المفاتيح أو اللمس</translation>
    </message>
    <message>
        <source>One switch</source>
        <comment>a large button for a disabled player</comment>
        <translation>زر تحكم واحد</translation>
    </message>
    <message>
        <source>Two switches</source>
        <comment>large buttons for a disabled player</comment>
        <translation>زرّا تحكم</translation>
    </message>
    <message>
        <source>Resting the pointer (dwell)</source>
        <translation>تثبيت المؤشر</translation>
    </message>
    <message>
        <source>&amp;Play with</source>
        <translation>&amp;طريقة اللعب</translation>
    </message>
    <message>
        <source>The &amp;highlight moves every</source>
        <translation>مدة تو&amp;قف الإطار</translation>
    </message>
    <message>
        <source>The pointer must &amp;rest for</source>
        <translation>مدة ت&amp;ثبيت المؤشر</translation>
    </message>
    <message>
        <source>Someone who cannot use these can play with switches, an eye tracker or a head mouse.</source>
        <translation>عند تعذّر استخدامها يمكن اللعب بأزرار التحكم أو بمتتبّع العين أو بفأرة الرأس.</translation>
    </message>
    <message>
        <source>A highlight moves over the rows, and then along one. Any key or click picks. You can still aim the mouse at a button, or come back here by the Game menu.</source>
        <translation>يتنقّل إطار بين الصفوف ثم داخل أحدها، ويتم الاختيار بأي مفتاح أو نقرة. ويبقى ممكنًا توجيه الفأرة إلى زر، أو العودة إلى هنا من قائمة «لعبة».</translation>
    </message>
    <message>
        <source>Space or a left click moves the highlight. Enter or a right click picks. You can still aim the mouse at a button, or come back here by the Game menu.</source>
        <translation>يتحرّك الإطار بمفتاح المسافة أو بالنقر الأيسر، ويتم الاختيار بمفتاح Enter أو بالنقر الأيمن. ويبقى ممكنًا توجيه الفأرة إلى زر، أو العودة إلى هنا من قائمة «لعبة».</translation>
    </message>
    <message>
        <source>For an eye tracker or a head mouse. Rest the pointer on a card or a button until the ring is full. Clicks and keys work as usual.</source>
        <translation>لمتتبّع العين أو فأرة الرأس. يكفي تثبيت المؤشر على بطاقة أو زر حتى تمتلئ الحلقة. وتعمل النقرات والمفاتيح كالمعتاد.</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>البطاقات</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>Light colours, not a low weight.</extracomment>
        <translation>فاتحة</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>داكنة</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>تباين عالٍ</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>كاملة</translation>
    </message>
    <message>
        <source>Reduced</source>
        <translation>مخفّفة</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>الل&amp;غة</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>الأل&amp;وان</translation>
    </message>
    <message>
        <source>&amp;Text size</source>
        <translation>حجم ال&amp;نص</translation>
    </message>
    <message>
        <source>Leave matched pairs face up</source>
        <translation>إبقاء الأزواج المتطابقة مكشوفة</translation>
    </message>
    <message>
        <source>Number the cards in Memory</source>
        <translation>ترقيم بطاقات لعبة الذاكرة</translation>
    </message>
    <message>
        <source>Hide waves, claps and laughs</source>
        <translation>إخفاء التلويح والتصفيق والضحك</translation>
    </message>
</context>
<context>
    <name>Shedding</name>
    <message>
        <source>Open a Shedding Game</source>
        <translation>فتح لعبة تخلّص</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>الخطوات الأولى</translation>
    </message>
    <message>
        <source>A close finish</source>
        <translation>نهاية متقاربة</translation>
    </message>
    <message>
        <source>Big numbers</source>
        <translation>أعداد كبيرة</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>ماراثون</translation>
    </message>
    <message>
        <source>GIVE</source>
        <extracomment>A verb, printed on a card.</extracomment>
        <translation>إعطاء</translation>
    </message>
    <message>
        <source>TAKE</source>
        <extracomment>A verb, printed on a card.</extracomment>
        <translation>أخذ</translation>
    </message>
    <message>
        <source>First player</source>
        <translation>اللاعب الأول</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>اللاعب الثاني</translation>
    </message>
    <message numerus="yes">
        <source>{player} gives %n card(s)</source>
        <translation>
            <numerusform>يعطي {player} %n بطاقات</numerusform>
            <numerusform>يعطي {player} بطاقة واحدة</numerusform>
            <numerusform>يعطي {player} بطاقتين</numerusform>
            <numerusform>يعطي {player} %n بطاقات</numerusform>
            <numerusform>يعطي {player} %n بطاقة</numerusform>
            <numerusform>يعطي {player} %n بطاقة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{player} takes %n card(s)</source>
        <translation>
            <numerusform>يأخذ {player} %n بطاقات</numerusform>
            <numerusform>يأخذ {player} بطاقة واحدة</numerusform>
            <numerusform>يأخذ {player} بطاقتين</numerusform>
            <numerusform>يأخذ {player} %n بطاقات</numerusform>
            <numerusform>يأخذ {player} %n بطاقة</numerusform>
            <numerusform>يأخذ {player} %n بطاقة</numerusform>
        </translation>
    </message>
    <message>
        <source>{comparison} is true</source>
        <translation>{comparison} صحيحة</translation>
    </message>
    <message>
        <source>{comparison} is false</source>
        <translation>{comparison} خاطئة</translation>
    </message>
    <message>
        <source>{comparison}, so {card} goes to the bin.</source>
        <translation>{comparison}، فتذهب البطاقة {card} إلى السلة.</translation>
    </message>
    <message>
        <source>{comparison}, so {card} goes to the second player.</source>
        <translation>{comparison}، فتذهب البطاقة {card} إلى اللاعب الثاني.</translation>
    </message>
    <message>
        <source>{comparison}, so {card} goes to the first player.</source>
        <translation>{comparison}، فتذهب البطاقة {card} إلى اللاعب الأول.</translation>
    </message>
    <message>
        <source>The cards are dealt. Press Space to play, or the right arrow for one step.</source>
        <translation>وُزّعت البطاقات. مفتاح المسافة للتشغيل، والسهم الأيمن للتقدم خطوة.</translation>
    </message>
    <message>
        <source>Turn {turn}: the card drawn is {card}. {order}.</source>
        <extracomment>Drawn means taken from the pile.</extracomment>
        <translation>الدور {turn}: البطاقة المسحوبة {card}. {order}.</translation>
    </message>
    <message numerus="yes">
        <source>The giver has only %n card(s).</source>
        <translation>
            <numerusform>ليس لدى المعطي أي بطاقة.</numerusform>
            <numerusform>لدى المعطي بطاقة واحدة فقط.</numerusform>
            <numerusform>لدى المعطي بطاقتان فقط.</numerusform>
            <numerusform>لدى المعطي %n بطاقات فقط.</numerusform>
            <numerusform>لدى المعطي %n بطاقة فقط.</numerusform>
            <numerusform>لدى المعطي %n بطاقة فقط.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lands: {comparison}</source>
        <extracomment>Lands means that the card is put on the other player&apos;s pile.</extracomment>
        <translation>تستقر: {comparison}</translation>
    </message>
    <message>
        <source>Bin: {comparison}</source>
        <translation>إلى السلة: {comparison}</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>The state before the first move.</extracomment>
        <translation>البداية</translation>
    </message>
    <message>
        <source>{turn}. {order}</source>
        <translation>{turn}. {order}</translation>
    </message>
    <message numerus="yes">
        <source>A draw, with %n card(s) in the bin</source>
        <extracomment>A tied game.</extracomment>
        <translation>
            <numerusform>تعادل، والسلة فارغة</numerusform>
            <numerusform>تعادل، وفي السلة بطاقة واحدة</numerusform>
            <numerusform>تعادل، وفي السلة بطاقتان</numerusform>
            <numerusform>تعادل، وفي السلة %n بطاقات</numerusform>
            <numerusform>تعادل، وفي السلة %n بطاقة</numerusform>
            <numerusform>تعادل، وفي السلة %n بطاقة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{player} wins, with %n card(s) in the bin</source>
        <translation>
            <numerusform>فاز {player}، والسلة فارغة</numerusform>
            <numerusform>فاز {player}، وفي السلة بطاقة واحدة</numerusform>
            <numerusform>فاز {player}، وفي السلة بطاقتان</numerusform>
            <numerusform>فاز {player}، وفي السلة %n بطاقات</numerusform>
            <numerusform>فاز {player}، وفي السلة %n بطاقة</numerusform>
            <numerusform>فاز {player}، وفي السلة %n بطاقة</numerusform>
        </translation>
    </message>
    <message>
        <source>The players have no cards, so there are no turns.</source>
        <translation>ليس لدى اللاعبَين بطاقات، فلا توجد أدوار.</translation>
    </message>
    <message>
        <source>The table deck is empty, so there are no turns.</source>
        <translation>رزمة الطاولة فارغة، فلا توجد أدوار.</translation>
    </message>
    <message>
        <source>The winner has no cards left.</source>
        <translation>لم تبقَ لدى الفائز أي بطاقة.</translation>
    </message>
    <message>
        <source>The table deck is used up, and the decks are equal.</source>
        <translation>نفدت رزمة الطاولة، والرزمتان متساويتان.</translation>
    </message>
    <message>
        <source>The table deck is used up, so the smaller deck wins.</source>
        <translation>نفدت رزمة الطاولة، فالفوز للرزمة الأصغر.</translation>
    </message>
</context>
<context>
    <name>SheddingPage</name>
    <message>
        <source>Open…</source>
        <translation>فتح…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>حفظ…</translation>
    </message>
    <message>
        <source>Save the &amp;Game As…</source>
        <translation>&amp;حفظ اللعبة باسم…</translation>
    </message>
    <message>
        <source>Export the &amp;Moves…</source>
        <translation>&amp;تصدير سجل الخطوات…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>تحرير</translation>
    </message>
    <message>
        <source>Check a Program</source>
        <translation>فحص برنامج</translation>
    </message>
    <message>
        <source>Shedding Game</source>
        <translation>لعبة التخلّص</translation>
    </message>
    <message>
        <source>A random game</source>
        <translation>لعبة عشوائية</translation>
    </message>
    <message>
        <source>The class&apos;s marks are not saved. Throw them away?</source>
        <extracomment>A mark is a student&apos;s grade.</extracomment>
        <translation>لم تُحفظ درجات الصف. هل يتم تجاهلها؟</translation>
    </message>
    <message>
        <source>Throw Away</source>
        <translation>تجاهل الدرجات</translation>
    </message>
    <message>
        <source>Marks</source>
        <extracomment>A mark is a student&apos;s grade.</extracomment>
        <translation>الدرجات</translation>
    </message>
    <message>
        <source>The file has changed, but the table shows what you are writing here.</source>
        <extracomment>The table is the card table on screen.</extracomment>
        <translation>تغيّر الملف، لكن الطاولة تعرض النص المكتوب هنا.</translation>
    </message>
    <message>
        <source>A homework program may not be able to read this file. Save writes the strict format: the counts, and then one card a line.</source>
        <translation>قد لا يستطيع برنامج الواجب قراءة هذا الملف. يكتبه زر «حفظ» بالصيغة الصارمة: العددان، ثم بطاقة في كل سطر.</translation>
    </message>
    <message>
        <source>Your own game</source>
        <translation>لعبتك الخاصة</translation>
    </message>
    <message>
        <source>Correct the error in the game before you save it.</source>
        <translation>يُرجى تصحيح الخطأ في اللعبة قبل حفظها.</translation>
    </message>
    <message>
        <source>Export the Moves</source>
        <translation>تصدير سجل الخطوات</translation>
    </message>
    <message>
        <source>Back to the Marks</source>
        <translation>العودة إلى الدرجات</translation>
    </message>
    <message>
        <source>{name}: a failing game</source>
        <translation>{name}: لعبة يخطئ فيها البرنامج</translation>
    </message>
    <message>
        <source>A game that your program fails</source>
        <translation>لعبة يخطئ فيها برنامجك</translation>
    </message>
    <message>
        <source>Save the Game</source>
        <translation>حفظ اللعبة</translation>
    </message>
</context>
<context>
    <name>Shelf</name>
    <message>
        <source>Previous page</source>
        <translation>الصفحة السابقة</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>الصفحة التالية</translation>
    </message>
</context>
<context>
    <name>Sounds</name>
    <message>
        <source>There is no sound, because these system libraries are missing: {names}.</source>
        <translation>لا يوجد صوت، لأن مكتبات النظام التالية مفقودة: {names}.</translation>
    </message>
    <message>
        <source>There is no sound, because the optional sound part is not installed. {remedy}</source>
        <translation>لا يوجد صوت، لأن إضافة الصوت غير مثبتة. {remedy}</translation>
    </message>
    <message>
        <source>There is no sound, because Qt Multimedia did not load: {cause}</source>
        <translation>لا يوجد صوت، لتعذّر تحميل Qt Multimedia: {cause}</translation>
    </message>
    <message>
        <source>There is no sound, because no audio device was found.</source>
        <translation>لا يوجد صوت، لأنه لم يُعثر على جهاز صوت.</translation>
    </message>
    <message>
        <source>There is no sound, because the sound service does not answer.</source>
        <translation>لا يوجد صوت، لأن خدمة الصوت لا تستجيب.</translation>
    </message>
    <message>
        <source>There is no sound, because playback failed: {cause}</source>
        <translation>لا يوجد صوت، لأن التشغيل فشل: {cause}</translation>
    </message>
</context>
<context>
    <name>Sources</name>
    <message>
        <source>Two players try to get rid of their cards, and a file fixes every move. Open one, or drop it on this window.</source>
        <translation>يحاول لاعبان التخلّص من بطاقاتهما، وكل الحركات يحددها ملف. يمكن فتح ملف، أو إفلاته على هذه النافذة.</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>فتح ملف…</translation>
    </message>
    <message>
        <source>Random Game</source>
        <translation>لعبة عشوائية</translation>
    </message>
    <message>
        <source>Write a Game</source>
        <translation>كتابة لعبة</translation>
    </message>
    <message>
        <source>Watch a game</source>
        <translation>مشاهدة لعبة</translation>
    </message>
    <message>
        <source>Or try a sample:</source>
        <translation>أو تجربة مثال:</translation>
    </message>
    <message>
        <source>A &amp;File…</source>
        <translation>&amp;ملف…</translation>
    </message>
    <message>
        <source>A &amp;Random Game</source>
        <translation>لعبة &amp;عشوائية</translation>
    </message>
    <message>
        <source>The Game That You Were &amp;Writing</source>
        <translation>اللعبة ال&amp;تي كتبتها</translation>
    </message>
    <message>
        <source>&amp;Write a Game</source>
        <translation>&amp;كتابة لعبة</translation>
    </message>
    <message>
        <source>&amp;Check a Program…</source>
        <translation>&amp;فحص برنامج…</translation>
    </message>
    <message>
        <source>Sample: {title}</source>
        <translation>مثال: {title}</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>This computer has no voice for {language}, so those cards are not spoken.</source>
        <translation>ليس في هذا الحاسوب صوت لهذه اللغة ({language})، فلن تُنطق بطاقاتها.</translation>
    </message>
    <message>
        <source>Cards cannot be spoken, because Qt&apos;s speech module did not load: {cause}</source>
        <translation>لا يمكن نطق البطاقات، لتعذّر تحميل وحدة النطق في Qt: {cause}</translation>
    </message>
    <message>
        <source>Cards cannot be spoken, because no speech engine works on this computer. On Linux, install speech-dispatcher and espeak-ng. {cause}</source>
        <translation>لا يمكن نطق البطاقات، إذ لا يعمل أي محرك نطق على هذا الحاسوب. على لينكس، يلزم تثبيت ‎speech-dispatcher‎ و‎espeak-ng‎. {cause}</translation>
    </message>
    <message>
        <source>Cards cannot be spoken, because the speech service does not answer.</source>
        <translation>لا يمكن نطق البطاقات، لأن خدمة النطق لا تستجيب.</translation>
    </message>
    <message>
        <source>A card was not spoken, because speech failed: {cause}</source>
        <translation>لم تُنطق إحدى البطاقات، لأن النطق فشل: {cause}</translation>
    </message>
</context>
<context>
    <name>StarCalendar</name>
    <message>
        <source>Later</source>
        <comment>the next month</comment>
        <translation>التالي</translation>
    </message>
    <message>
        <source>Earlier</source>
        <comment>the month before</comment>
        <translation>السابق</translation>
    </message>
    <message>
        <source>Show the month before</source>
        <translation>عرض الشهر السابق</translation>
    </message>
    <message>
        <source>Show the next month</source>
        <translation>عرض الشهر التالي</translation>
    </message>
    <message>
        <source>Play Today&apos;s deal from the menu, and its stars will show here.</source>
        <translation>بعد لعب «توزيعة اليوم» من القائمة تظهر النجوم هنا.</translation>
    </message>
</context>
<context>
    <name>StarGoal</name>
    <message numerus="yes">
        <source>Three stars for %n turn(s) or fewer</source>
        <translation>
            <numerusform>ثلاث نجوم حتى %n دور</numerusform>
            <numerusform>ثلاث نجوم حتى دور واحد (%n)</numerusform>
            <numerusform>ثلاث نجوم حتى دورين (%n)</numerusform>
            <numerusform>ثلاث نجوم حتى %n أدوار</numerusform>
            <numerusform>ثلاث نجوم حتى %n دورًا</numerusform>
            <numerusform>ثلاث نجوم حتى %n دور</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s) of 3</source>
        <translation>
            <numerusform>%n نجوم من 3</numerusform>
            <numerusform>نجمة واحدة من 3</numerusform>
            <numerusform>نجمتان من 3</numerusform>
            <numerusform>%n نجوم من 3</numerusform>
            <numerusform>%n نجمة من 3</numerusform>
            <numerusform>%n نجمة من 3</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>This record is damaged.</source>
        <extracomment>A record is a saved game, not a best score.</extracomment>
        <translation>هذا السجل تالف.</translation>
    </message>
    <message numerus="yes">
        <source>Solo, in %n turn(s)</source>
        <translation>
            <numerusform>فردية، في %n أدوار</numerusform>
            <numerusform>فردية، في دور واحد</numerusform>
            <numerusform>فردية، في دورين</numerusform>
            <numerusform>فردية، في %n أدوار</numerusform>
            <numerusform>فردية، في %n دورًا</numerusform>
            <numerusform>فردية، في %n دور</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw</source>
        <extracomment>A tied game.</extracomment>
        <translation>تعادل</translation>
    </message>
    <message>
        <source>{name} won</source>
        <translation>فوز {name}</translation>
    </message>
    <message>
        <source>hints</source>
        <translation>تلميحات</translation>
    </message>
</context>
<context>
    <name>StatisticsPage</name>
    <message>
        <source>Statistics</source>
        <translation>الإحصاءات</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>اللاعبون</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>الألعاب</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>تصدير…</translation>
    </message>
    <message>
        <source>For a &amp;Spreadsheet (CSV)…</source>
        <translation>ل&amp;جدول بيانات (CSV)…</translation>
    </message>
    <message>
        <source>CSV with &amp;Commas…</source>
        <translation>ملف CSV ب&amp;فواصل…</translation>
    </message>
    <message>
        <source>CSV with Semi&amp;colons…</source>
        <translation>ملف CSV بفواصل &amp;منقوطة…</translation>
    </message>
    <message>
        <source>For a &amp;Program (JSON)…</source>
        <translation>ل&amp;برنامج (JSON)…</translation>
    </message>
    <message>
        <source>Back to the Game</source>
        <translation>عودة إلى اللعبة</translation>
    </message>
    <message>
        <source>Back to the Menu</source>
        <translation>القائمة الرئيسية</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>تصدير</translation>
    </message>
</context>
<context>
    <name>Sticker</name>
    <message>
        <source>The place for the sticker of board {number}</source>
        <extracomment>A board is one stop of the journey.</extracomment>
        <translation>مكان ملصق المحطة {number}</translation>
    </message>
</context>
<context>
    <name>Stop</name>
    <message>
        <source>{size} against {name}</source>
        <translation>{size} ضد {name}</translation>
    </message>
    <message>
        <source>ready to play</source>
        <translation>جاهزة للعب</translation>
    </message>
    <message>
        <source>not open yet</source>
        <translation>لم تُفتح بعد</translation>
    </message>
    <message>
        <source>Board {number}, {size}: {state}</source>
        <extracomment>A board is one stop of the journey.</extracomment>
        <translation>المحطة {number}، {size}: {state}</translation>
    </message>
</context>
<context>
    <name>Teams</name>
    <message>
        <source>Team {number}</source>
        <translation>الفريق {number}</translation>
    </message>
</context>
<context>
    <name>TermTab</name>
    <message>
        <source>Rounds</source>
        <extracomment>A round is one game that a whole class plays at once, not a turn.</extracomment>
        <translation>الجولات</translation>
    </message>
    <message>
        <source>Play a round with this class, and its report will show here.</source>
        <translation>بعد لعب جولة مع هذا الصف يظهر تقريرها هنا.</translation>
    </message>
    <message>
        <source>P&amp;upil</source>
        <translation>ال&amp;تلميذ</translation>
    </message>
</context>
<context>
    <name>TicTacToe</name>
    <message>
        <source>empty</source>
        <translation>فارغ</translation>
    </message>
    <message>
        <source>X, {name}</source>
        <translation>إكس، {name}</translation>
    </message>
    <message>
        <source>O, {name}</source>
        <translation>أو، {name}</translation>
    </message>
    <message>
        <source>Get three in a row: across, down or corner to corner.</source>
        <translation>الهدف ثلاث علامات على خط واحد: أفقيًا أو عموديًا أو قطريًا.</translation>
    </message>
    <message numerus="yes">
        <source>%n empty square(s)</source>
        <translation>
            <numerusform>المربعات الفارغة: %n</numerusform>
            <numerusform>المربعات الفارغة: %n</numerusform>
            <numerusform>المربعات الفارغة: %n</numerusform>
            <numerusform>المربعات الفارغة: %n</numerusform>
            <numerusform>المربعات الفارغة: %n</numerusform>
            <numerusform>المربعات الفارغة: %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TicTacToeBoard</name>
    <message>
        <source>Board</source>
        <extracomment>The grid of nine squares.</extracomment>
        <translation>اللوحة</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>الخط الزمني</translation>
    </message>
    <message>
        <source>Bin</source>
        <extracomment>The bin is the discard pile, not a rubbish bin.</extracomment>
        <translation>السلة</translation>
    </message>
</context>
<context>
    <name>Times</name>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n ثانية</numerusform>
            <numerusform>ثانية واحدة</numerusform>
            <numerusform>ثانيتان</numerusform>
            <numerusform>%n ثوانٍ</numerusform>
            <numerusform>%n ثانية</numerusform>
            <numerusform>%n ثانية</numerusform>
        </translation>
    </message>
    <message>
        <source>{fraction} seconds</source>
        <translation>{fraction} ثانية</translation>
    </message>
</context>
<context>
    <name>TransportButton</name>
    <message>
        <source>{action} ({keys})</source>
        <translation>{action} ({keys})</translation>
    </message>
</context>
<context>
    <name>TurnPage</name>
    <message>
        <source>Hint</source>
        <translation>تلميح</translation>
    </message>
    <message>
        <source>A hint from what has been shown so far (H)</source>
        <translation>تلميح مما ظهر حتى الآن (H)</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>لعبة جديدة</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>دورك</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>الضيوف</translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <translation>إخراج {name}</translation>
    </message>
    <message>
        <source>Invite your friends</source>
        <translation>دعوة الأصدقاء</translation>
    </message>
</context>
<context>
    <name>Turns</name>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>بلا فوز</numerusform>
            <numerusform>فوز واحد</numerusform>
            <numerusform>فوزان</numerusform>
            <numerusform>%n مرات فوز</numerusform>
            <numerusform>%n فوزًا</numerusform>
            <numerusform>%n فوز</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n draw(s)</source>
        <extracomment>Draws are tied games, not drawn cards or drawings.</extracomment>
        <translation>
            <numerusform>بلا تعادل</numerusform>
            <numerusform>تعادل واحد</numerusform>
            <numerusform>تعادلان</numerusform>
            <numerusform>%n تعادلات</numerusform>
            <numerusform>%n تعادلًا</numerusform>
            <numerusform>%n تعادل</numerusform>
        </translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>انتهت اللعبة.</translation>
    </message>
    <message>
        <source>{name}&apos;s turn</source>
        <extracomment>A turn is one player&apos;s go, not a round of a class.</extracomment>
        <translation>دور {name}</translation>
    </message>
    <message>
        <source>It&apos;s a draw</source>
        <extracomment>A tied game.</extracomment>
        <translation>النتيجة تعادل</translation>
    </message>
    <message>
        <source>{name} wins</source>
        <translation>الفوز من نصيب {name}</translation>
    </message>
    <message>
        <source>Press Space to go on.</source>
        <translation>المتابعة بمفتاح المسافة.</translation>
    </message>
    <message>
        <source>Your teacher has paused the round.</source>
        <translation>أوقف المعلّم الجولة مؤقتًا.</translation>
    </message>
    <message>
        <source>The round is over.</source>
        <extracomment>A round is one game that a whole class plays at once, not a turn.</extracomment>
        <translation>انتهت الجولة.</translation>
    </message>
    <message>
        <source>Getting the cards…</source>
        <translation>جارٍ إحضار البطاقات…</translation>
    </message>
    <message>
        <source>Your teacher starts the next round.</source>
        <translation>سيبدأ المعلّم الجولة التالية.</translation>
    </message>
    <message>
        <source>Ready for a rematch: {names}</source>
        <translation>على استعداد لمباراة أخرى: {names}</translation>
    </message>
    <message>
        <source>The host has left</source>
        <translation>غادر المضيف</translation>
    </message>
    <message>
        <source>Waiting for the host</source>
        <translation>في انتظار المضيف</translation>
    </message>
    <message>
        <source>{name} has left</source>
        <translation>خارج اللعبة الآن: {name}</translation>
    </message>
    <message>
        <source>{names} have left</source>
        <translation>خارج اللعبة الآن: {names}</translation>
    </message>
    <message>
        <source>Waiting for {names}</source>
        <translation>في انتظار {names}</translation>
    </message>
    <message>
        <source>Row {row}: {columns}</source>
        <translation>الصف {row}: {columns}</translation>
    </message>
</context>
<context>
    <name>UnitDialog</name>
    <message>
        <source>Unit</source>
        <extracomment>A unit is a lesson or chapter of a word list.</extracomment>
        <translation>الوحدة</translation>
    </message>
    <message>
        <source>&amp;Unit of the selected pairs</source>
        <translation>&amp;وحدة الأزواج المحددة</translation>
    </message>
    <message>
        <source>Choose one, type a new one, or leave it empty.</source>
        <translation>يمكن اختيار وحدة، أو كتابة وحدة جديدة، أو ترك الحقل فارغًا.</translation>
    </message>
    <message>
        <source>Set Unit</source>
        <translation>تعيين الوحدة</translation>
    </message>
</context>
<context>
    <name>UnitPicker</name>
    <message>
        <source>All units</source>
        <extracomment>A unit is a lesson or chapter of a word list.</extracomment>
        <translation>كل الوحدات</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n وحدة</numerusform>
            <numerusform>وحدة واحدة</numerusform>
            <numerusform>وحدتان</numerusform>
            <numerusform>%n وحدات</numerusform>
            <numerusform>%n وحدة</numerusform>
            <numerusform>%n وحدة</numerusform>
        </translation>
    </message>
    <message>
        <source>Units: {chosen}</source>
        <translation>الوحدات: {chosen}</translation>
    </message>
</context>
<context>
    <name>Variants</name>
    <message>
        <source>helping hand</source>
        <extracomment>Help for a weaker player, not a hand of cards.</extracomment>
        <translation>يد العون</translation>
    </message>
    <message>
        <source>Buddy</source>
        <translation>رفيق</translation>
    </message>
    <message>
        <source>one pair a turn</source>
        <translation>زوج واحد في الدور</translation>
    </message>
    <message>
        <source>played before</source>
        <translation>لُعبت من قبل</translation>
    </message>
    <message>
        <source>peek</source>
        <extracomment>A peek shows every card for a few seconds.</extracomment>
        <translation>نظرة خاطفة</translation>
    </message>
    <message>
        <source>face up</source>
        <translation>بطاقات مكشوفة</translation>
    </message>
</context>
<context>
    <name>Viewer</name>
    <message>
        <source>Steps of the game</source>
        <translation>خطوات اللعبة</translation>
    </message>
    <message>
        <source>Moves</source>
        <extracomment>The steps of a game, each of which moves one card.</extracomment>
        <translation>الحركات</translation>
    </message>
    <message>
        <source>&amp;Turn</source>
        <extracomment>A turn is one player&apos;s go, not a round of a class.</extracomment>
        <translation>ال&amp;دور</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>بطيئة</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>هادئة</translation>
    </message>
    <message>
        <source>Brisk</source>
        <translation>نشيطة</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>سريعة</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>الأسرع</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>ال&amp;سرعة</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button: start the playback.</extracomment>
        <translation>تشغيل</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>من البداية</translation>
    </message>
    <message>
        <source>Back one turn</source>
        <translation>دور إلى الخلف</translation>
    </message>
    <message>
        <source>Back one card</source>
        <translation>بطاقة إلى الخلف</translation>
    </message>
    <message>
        <source>Forward one card</source>
        <translation>بطاقة إلى الأمام</translation>
    </message>
    <message>
        <source>Forward one turn</source>
        <translation>دور إلى الأمام</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>إلى النهاية</translation>
    </message>
    <message>
        <source>of {turns} · step {step} of {steps}</source>
        <translation>من {turns} · الخطوة {step} من {steps}</translation>
    </message>
    <message>
        <source>of {turns}</source>
        <extracomment>It follows the number of a turn: turn 5 of 14.</extracomment>
        <translation>من {turns}</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>إيقاف مؤقت</translation>
    </message>
</context>
<context>
    <name>WaitingSheet</name>
    <message>
        <source>The game goes on by itself when the connection is back. Anyone who has closed it chooses Continue on the menu.</source>
        <translation>تُستأنف اللعبة تلقائيًا حين يعود الاتصال. وإن أُغلقت فيكفي اختيار «متابعة» من القائمة الرئيسية.</translation>
    </message>
    <message>
        <source>Let a Computer Play for {name}</source>
        <translation>الحاسوب يلعب عن {name}</translation>
    </message>
    <message>
        <source>Play for {name} Here</source>
        <translation>اللعب هنا عن {name}</translation>
    </message>
    <message>
        <source>The game is saved. To finish it together later, everyone chooses Continue on the menu.</source>
        <translation>اللعبة محفوظة. لإكمالها معًا لاحقًا، يختار الجميع «متابعة» من القائمة.</translation>
    </message>
    <message>
        <source>The game starts when everyone has it on their screen.</source>
        <translation>تبدأ اللعبة عندما تظهر على شاشات الجميع.</translation>
    </message>
</context>
<context>
    <name>WebInvitation</name>
    <message>
        <source>A QR code that leads to this game</source>
        <translation>رمز QR يقود إلى هذه اللعبة</translation>
    </message>
    <message>
        <source>On a phone or tablet</source>
        <translation>على هاتف أو جهاز لوحي</translation>
    </message>
    <message>
        <source>Point its camera at the QR code. There is nothing to install.</source>
        <translation>يكفي توجيه الكاميرا إلى رمز QR. لا حاجة إلى تثبيت أي شيء.</translation>
    </message>
    <message>
        <source>No camera? Open this address in a browser:</source>
        <translation>لا توجد كاميرا؟ يمكن فتح هذا العنوان في متصفح:</translation>
    </message>
    <message>
        <source>The address to open in a browser: {address}</source>
        <translation>العنوان الذي يُفتح في المتصفح: {address}</translation>
    </message>
    <message>
        <source>Number: {number}</source>
        <translation>الرقم: {number}</translation>
    </message>
</context>
<context>
    <name>WindowPresenter</name>
    <message>
        <source>Card Suite</source>
        <translation>Card Suite</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>اسمك</translation>
    </message>
    <message>
        <source>Your picture</source>
        <translation>صورتك</translation>
    </message>
    <message>
        <source>The number on the host&apos;s screen</source>
        <translation>الرقم الظاهر على شاشة المضيف</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>انضمام</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>اللاعبون</translation>
    </message>
    <message>
        <source>More</source>
        <translation>المزيد</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>الصوت</translation>
    </message>
    <message>
        <source>Show waves, claps and laughs</source>
        <translation>إظهار التلويح والتصفيق والضحك</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>مغادرة</translation>
    </message>
    <message>
        <source>you</source>
        <comment>beside the name of the player who is reading</comment>
        <translation>أنت</translation>
    </message>
    <message>
        <source>Looking for the host… The game goes on by itself.</source>
        <translation>جارٍ البحث عن المضيف… ستستمر اللعبة تلقائيًا.</translation>
    </message>
    <message>
        <source>You are in. Your teacher starts the round.</source>
        <translation>تم الانضمام. سيبدأ المعلّم الجولة.</translation>
    </message>
    <message>
        <source>You are in. The game of {game} starts when everyone has joined.</source>
        <translation>تم انضمامك. تبدأ «{game}» حين ينضم الجميع.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>دورك</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>تلميح</translation>
    </message>
    <message>
        <source>{name}: {figures}, playing</source>
        <translation>{name}: {figures}، الدور هنا</translation>
    </message>
    <message>
        <source>{name}: {figures}</source>
        <translation>{name}: {figures}</translation>
    </message>
    <message>
        <source>{name} (you)</source>
        <translation>{name} (أنت)</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>مباراة أخرى</translation>
    </message>
</context>
<context>
    <name>WonPairs</name>
    <message>
        <source>Click to see the pairs</source>
        <translation>نقرة لرؤية الأزواج</translation>
    </message>
    <message>
        <source>Won by {name}: {pairs}</source>
        <translation>في رصيد {name}: {pairs}</translation>
    </message>
</context>
<context>
    <name>_HandButton</name>
    <message>
        <source>A helping hand lights up a match that has been shown, unless its player is ahead.</source>
        <extracomment>A match is two cards that belong together, not a contest.</extracomment>
        <translation>تضيء يد العون زوجًا ظهر من قبل، إلا عند التقدّم في النتيجة.</translation>
    </message>
</context>
<context>
    <name>_Model</name>
    <message>
        <source>Front</source>
        <extracomment>The first card of a pair, as on a flash card.</extracomment>
        <translation>الوجه</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>The second card of a pair, not the patterned side or a way back.</extracomment>
        <translation>الظهر</translation>
    </message>
    <message>
        <source>Unit</source>
        <extracomment>A unit is a lesson or chapter of a word list.</extracomment>
        <translation>الوحدة</translation>
    </message>
    <message>
        <source>Row {row}, {side}: {card}</source>
        <comment>the side is Front or Back</comment>
        <translation>الصف {row}، {side}: {card}</translation>
    </message>
    <message>
        <source>empty</source>
        <comment>a cell</comment>
        <translation>فارغة</translation>
    </message>
</context>
<context>
    <name>_Slip</name>
    <message>
        <source>Making a code…</source>
        <translation>جارٍ إنشاء رمز…</translation>
    </message>
    <message>
        <source>Copy</source>
        <extracomment>A verb: copy the code.</extracomment>
        <translation>نسخ</translation>
    </message>
    <message>
        <source>Copy the code of player {number}</source>
        <translation>نسخ رمز اللاعب {number}</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
    <message>
        <source>Use a Code</source>
        <translation>استخدام رمز</translation>
    </message>
    <message>
        <source>Remove player {number}</source>
        <translation>إزالة اللاعب {number}</translation>
    </message>
    <message>
        <source>Use a code for player {number}</source>
        <translation>استخدام رمز للاعب {number}</translation>
    </message>
    <message>
        <source>No code is needed.</source>
        <translation>لا حاجة إلى رمز.</translation>
    </message>
    <message>
        <source>Waiting for player {number}</source>
        <translation>في انتظار اللاعب {number}</translation>
    </message>
    <message>
        <source>The code is copied.</source>
        <translation>تم نسخ الرمز.</translation>
    </message>
    <message>
        <source>{name} has joined</source>
        <translation>تم انضمام {name}</translation>
    </message>
    <message>
        <source>Ready to play</source>
        <translation>على استعداد للعب</translation>
    </message>
</context>
</TS>

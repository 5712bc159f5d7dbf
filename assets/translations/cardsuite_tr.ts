<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="tr_TR">
<context>
    <name></name>
    <message>
        <source>Install Card Suite again.</source>
        <translation>Card Suite uygulamasını yeniden kur.</translation>
    </message>
    <message>
        <source>In the Card Suite folder, run: {command}</source>
        <translation>Card Suite klasöründe şunu çalıştır: {command}</translation>
    </message>
    <message>
        <source>the name &quot;{name}&quot; is longer than {limit} characters</source>
        <translation>&quot;{name}&quot; adı {limit} karakterden uzun</translation>
    </message>
    <message>
        <source>the name &quot;{name}&quot; holds a control character</source>
        <translation>&quot;{name}&quot; adında bir denetim karakteri var</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>bu bir dosya değil, klasör</translation>
    </message>
    <message>
        <source>the file is too large: the limit is {size} MiB</source>
        <translation>dosya çok büyük: sınır {size} MiB</translation>
    </message>
    <message>
        <source>no such file or folder</source>
        <translation>böyle bir dosya ya da klasör yok</translation>
    </message>
    <message>
        <source>permission denied</source>
        <translation>erişim izni yok</translation>
    </message>
    <message>
        <source>{cause}</source>
        <translation>{cause}</translation>
    </message>
    <message>
        <source>this is not a text file</source>
        <translation>bu bir metin dosyası değil</translation>
    </message>
    <message>
        <source>with --mailbox this computer serves nothing, so it takes no --listen</source>
        <translation>--mailbox ile bu bilgisayar bir şey sunmaz, bu yüzden --listen kullanılamaz</translation>
    </message>
    <message>
        <source>a game with guests is shuffled in secret, so it takes no --deal</source>
        <translation>konuklu oyunda kartlar gizlice karıştırılır, bu yüzden --deal kullanılamaz</translation>
    </message>
    <message>
        <source>--start-at is 1 to {limit}</source>
        <translation>--start-at 1 ile {limit} arasında olmalı</translation>
    </message>
    <message>
        <source>a class&apos;s --pace is a number of seconds</source>
        <translation>bir sınıf için --pace saniye sayısı olmalı</translation>
    </message>
    <message>
        <source>--columns and --separator go with --deck</source>
        <translation>--columns ve --separator yalnızca --deck ile kullanılır</translation>
    </message>
    <message>
        <source>{name} was skipped: {cause}</source>
        <translation>{name} atlandı: {cause}</translation>
    </message>
    <message>
        <source>{error} ({note})</source>
        <translation>{error} ({note})</translation>
    </message>
    <message>
        <source>the deck&apos;s name was shortened to {limit} characters</source>
        <translation>destenin adı {limit} karaktere kısaltıldı</translation>
    </message>
    <message>
        <source>{name} looks the same as {other}</source>
        <translation>{name} ile {other} aynı görünüyor</translation>
    </message>
    <message>
        <source>too long: a card holds {limit} characters</source>
        <translation>çok uzun: bir karta {limit} karakter sığar</translation>
    </message>
    <message>
        <source>a repeat of row {row}</source>
        <translation>{row}. satırın tekrarı</translation>
    </message>
    <message>
        <source>only half a pair: &quot;{text}&quot;</source>
        <extracomment>A row that has only one of its two cards.</extracomment>
        <translation>çiftin yalnızca yarısı var: &quot;{text}&quot;</translation>
    </message>
    <message>
        <source>too long: a picture&apos;s name holds {limit} characters</source>
        <translation>çok uzun: bir resmin adı en çok {limit} karakter alır</translation>
    </message>
    <message>
        <source>a deck needs at least {least} pairs; this has {found}</source>
        <translation>bir destede en az {least} çift olmalı; bunda {found} çift var</translation>
    </message>
    <message>
        <source>a deck needs two pairs that have no card in common</source>
        <translation>bir destede, ortak kartı olmayan iki çift bulunmalı</translation>
    </message>
    <message>
        <source>the list is too long: the limit is {limit} pairs</source>
        <translation>liste çok uzun: sınır {limit} çift</translation>
    </message>
    <message>
        <source>too many pictures: the limit is {limit}</source>
        <translation>çok fazla resim var: sınır {limit}</translation>
    </message>
    <message>
        <source>Sums to 10</source>
        <extracomment>Sums whose answer is at most this number, not the ways to make it.</extracomment>
        <translation>10&apos;a kadar toplama</translation>
    </message>
    <message>
        <source>Sums to 20</source>
        <extracomment>Sums whose answer is at most this number, not the ways to make it.</extracomment>
        <translation>20&apos;ye kadar toplama</translation>
    </message>
    <message>
        <source>Times tables</source>
        <translation>Çarpım tablosu</translation>
    </message>
    <message>
        <source>Capital and small letters</source>
        <translation>İngilizce büyük ve küçük harfler</translation>
    </message>
    <message>
        <source>Numbers with dots</source>
        <translation>Sayılar ve noktalar</translation>
    </message>
    <message>
        <source>Clocks</source>
        <translation>Saatler</translation>
    </message>
    <message>
        <source>Fractions</source>
        <translation>Kesirler</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>elma</translation>
    </message>
    <message>
        <source>balloon</source>
        <translation>balon</translation>
    </message>
    <message>
        <source>bee</source>
        <translation>arı</translation>
    </message>
    <message>
        <source>boat</source>
        <translation>tekne</translation>
    </message>
    <message>
        <source>butterfly</source>
        <translation>kelebek</translation>
    </message>
    <message>
        <source>car</source>
        <translation>araba</translation>
    </message>
    <message>
        <source>cat</source>
        <translation>kedi</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>taç</translation>
    </message>
    <message>
        <source>duck</source>
        <translation>ördek</translation>
    </message>
    <message>
        <source>elephant</source>
        <translation>fil</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>balık</translation>
    </message>
    <message>
        <source>flower</source>
        <translation>çiçek</translation>
    </message>
    <message>
        <source>frog</source>
        <translation>kurbağa</translation>
    </message>
    <message>
        <source>house</source>
        <translation>ev</translation>
    </message>
    <message>
        <source>key</source>
        <translation>anahtar</translation>
    </message>
    <message>
        <source>ladybird</source>
        <translation>uğur böceği</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>ay</translation>
    </message>
    <message>
        <source>mushroom</source>
        <translation>mantar</translation>
    </message>
    <message>
        <source>owl</source>
        <translation>baykuş</translation>
    </message>
    <message>
        <source>rainbow</source>
        <translation>gökkuşağı</translation>
    </message>
    <message>
        <source>rocket</source>
        <translation>roket</translation>
    </message>
    <message>
        <source>snail</source>
        <translation>salyangoz</translation>
    </message>
    <message>
        <source>star</source>
        <translation>yıldız</translation>
    </message>
    <message>
        <source>sun</source>
        <translation>güneş</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>ağaç</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>şemsiye</translation>
    </message>
    <message>
        <source>Playing cards</source>
        <translation>İskambil kartları</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Resimler</translation>
    </message>
    <message>
        <source>it is over {limit} MB</source>
        <translation>{limit} MB sınırını aşıyor</translation>
    </message>
    <message>
        <source>it is over {limit} pixels wide or high</source>
        <translation>genişliği ya da yüksekliği {limit} pikseli aşıyor</translation>
    </message>
    <message>
        <source>it is over {limit} megapixels</source>
        <translation>{limit} megapiksel sınırını aşıyor</translation>
    </message>
    <message>
        <source>it is not in a format that can be read, such as JPEG or PNG</source>
        <translation>JPEG ya da PNG gibi okunabilen bir biçimde değil</translation>
    </message>
    <message>
        <source>it is too large for this computer&apos;s memory</source>
        <translation>bu bilgisayarın belleği için çok büyük</translation>
    </message>
    <message>
        <source>it is damaged or cut short</source>
        <translation>bozuk ya da yarım kalmış</translation>
    </message>
    <message>
        <source>this kind of document is not read: copy the list, and paste it</source>
        <translation>bu tür belgeler okunmuyor: listeyi kopyalayıp yapıştır</translation>
    </message>
    <message>
        <source>this kind of spreadsheet is not read: export it as Excel or CSV</source>
        <translation>bu tür hesap tabloları okunamaz: Excel ya da CSV olarak dışa aktar</translation>
    </message>
    <message>
        <source>archives are not read: unpack it, and open the list or folder in it</source>
        <translation>arşivler okunamaz: arşivi çıkar, sonra içindeki listeyi ya da klasörü aç</translation>
    </message>
    <message>
        <source>{kind}: {way_out}</source>
        <translation>{kind}: {way_out}</translation>
    </message>
    <message>
        <source>the list is too long: the limit is {limit} lines</source>
        <translation>liste çok uzun: sınır {limit} satır</translation>
    </message>
    <message>
        <source>the list is too large: the limit is {size} MiB</source>
        <translation>liste çok büyük: sınır {size} MiB</translation>
    </message>
    <message>
        <source>there is no column {column}: the last is {last}</source>
        <translation>{column} diye bir sütun yok: son sütun {last}</translation>
    </message>
    <message>
        <source>not in the table: &quot;{text}&quot;</source>
        <extracomment>A table here has rows and columns.</extracomment>
        <translation>tabloda değil: &quot;{text}&quot;</translation>
    </message>
    <message>
        <source>a heading: &quot;{text}&quot;</source>
        <translation>başlık: &quot;{text}&quot;</translation>
    </message>
    <message>
        <source>the header: &quot;{text}&quot;</source>
        <translation>sütun başlıkları: &quot;{text}&quot;</translation>
    </message>
    <message>
        <source>there is no sheet &quot;{name}&quot;; the sheets are: {names}</source>
        <translation>&quot;{name}&quot; adlı bir sayfa yok; sayfalar: {names}</translation>
    </message>
    <message>
        <source>this spreadsheet has a password: save a copy without one</source>
        <translation>bu hesap tablosu parolalı: parolasız bir kopyasını kaydet</translation>
    </message>
    <message>
        <source>this file is damaged, or is no spreadsheet: save it as CSV</source>
        <translation>bu dosya bozuk ya da hesap tablosu değil: CSV olarak kaydet</translation>
    </message>
    <message>
        <source>the spreadsheet is too large, has a stray cell far from the rest, or is damaged: copy the list to a new one</source>
        <translation>hesap tablosu çok büyük, diğerlerinden çok uzakta tek bir hücresi var ya da bozuk: listeyi yeni bir tabloya kopyala</translation>
    </message>
    <message>
        <source>this deck file is damaged: ask for it again</source>
        <translation>bu deste dosyası bozuk: yeniden göndermelerini iste</translation>
    </message>
    <message>
        <source>this deck file needs a newer version of Card Suite</source>
        <translation>bu deste dosyası için daha yeni bir Card Suite sürümü gerekiyor</translation>
    </message>
    <message>
        <source>long names on cards were shortened to {limit} characters</source>
        <translation>kartlardaki uzun adlar {limit} karaktere kısaltıldı</translation>
    </message>
    <message>
        <source>the sound of &quot;{name}&quot; is damaged, and was skipped</source>
        <translation>“{name}” kartının sesi bozuk olduğu için atlandı</translation>
    </message>
    <message>
        <source>the deck is too large for one file: the limit is {size} MiB</source>
        <translation>deste tek bir dosya için çok büyük: sınır {size} MiB</translation>
    </message>
    <message>
        <source>other sheets were left out: {names}</source>
        <translation>diğer sayfalar atlandı: {names}</translation>
    </message>
    <message>
        <source>these sounds are not in the list&apos;s folder: {names}</source>
        <translation>şu sesler listenin klasöründe değil: {names}</translation>
    </message>
    <message>
        <source>only the first {limit} sounds were kept</source>
        <translation>yalnızca ilk {limit} ses alındı</translation>
    </message>
    <message>
        <source>row {row}: left out, {cause}</source>
        <translation>{row}. satır: atlandı, {cause}</translation>
    </message>
    <message>
        <source>columns read: {used}; left out: {unused}</source>
        <translation>okunan sütunlar: {used}; atlananlar: {unused}</translation>
    </message>
    <message>
        <source>a game has {low} to {high} pairs</source>
        <translation>bir oyunda en az {low}, en çok {high} çift olur</translation>
    </message>
    <message>
        <source>a deal number is 0 to {high}</source>
        <translation>dağıtım numarası 0 ile {high} arasında olmalı</translation>
    </message>
    <message>
        <source>a peek is 0 to {limit} seconds</source>
        <translation>göz atma süresi 0 ile {limit} saniye arasında olmalı</translation>
    </message>
    <message>
        <source>the pace is 0 to {limit} seconds, or &quot;click&quot;</source>
        <translation>tempo 0 ile {limit} saniye arasında ya da &quot;click&quot; olmalı</translation>
    </message>
    <message>
        <source>a player needs a name other than &quot;Nobody&quot;</source>
        <translation>oyuncuya &quot;Hiç kimse&quot; dışında bir ad gerekiyor</translation>
    </message>
    <message>
        <source>this game needs a second player: a name or a computer</source>
        <translation>bu oyuna ikinci bir oyuncu gerekiyor: bir ad ya da bilgisayar</translation>
    </message>
    <message>
        <source>this game seats at most {limit} players</source>
        <translation>bu oyunu en çok {limit} kişi oynayabilir</translation>
    </message>
    <message>
        <source>two players are named &quot;{name}&quot;: change one name</source>
        <translation>iki oyuncunun da adı &quot;{name}&quot;: birini değiştir</translation>
    </message>
    <message>
        <source>there is no level &quot;{level}&quot;: the levels are {levels}</source>
        <translation>&quot;{level}&quot; diye bir seviye yok; seviyeler şunlar: {levels}</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is to be helped, but is not a player</source>
        <translation>&quot;{name}&quot; için yardım istendi, ama böyle bir oyuncu yok</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>dosya boş</translation>
    </message>
    <message>
        <source>the file has no numbers: a game starts with a line of two counts</source>
        <translation>dosyada hiç sayı yok: oyun, iki kart sayısı içeren bir satırla başlar</translation>
    </message>
    <message>
        <source>two counts are needed: the table deck&apos;s size and each player&apos;s</source>
        <extracomment>A deck here is a player&apos;s or the table&apos;s pile in the shedding game.</extracomment>
        <translation>iki sayı gerekiyor: masa destesindeki ve her oyuncudaki kart sayısı</translation>
    </message>
    <message>
        <source>too few cards: expected {expected}, found {found}</source>
        <translation>kartlar eksik: beklenen {expected}, bulunan {found}</translation>
    </message>
    <message>
        <source>too many cards: expected {expected}, found {found}</source>
        <translation>kartlar fazla: beklenen {expected}, bulunan {found}</translation>
    </message>
    <message>
        <source>the count &quot;{text}&quot; is out of range: counts are 0 to {limit}</source>
        <translation>kart sayısı &quot;{text}&quot; sınırların dışında: 0 ile {limit} arasında olmalı</translation>
    </message>
    <message>
        <source>a card cannot be 0</source>
        <translation>bir kart 0 olamaz</translation>
    </message>
    <message>
        <source>the card &quot;{text}&quot; is out of range: cards are -{limit} to {limit}</source>
        <translation>&quot;{text}&quot; kartı sınırların dışında: kartlar -{limit} ile {limit} arasında olmalı</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is ambiguous: write a card without a thousands separator, and put a space between cards</source>
        <translation>&quot;{text}&quot; iki türlü okunabilir: kartları binlik ayırıcı olmadan yaz ve aralarına boşluk koy</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is a fraction, not a whole number</source>
        <translation>&quot;{text}&quot; tam sayı değil, kesirli bir sayı</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is not a whole number</source>
        <translation>&quot;{text}&quot; bir tam sayı değil</translation>
    </message>
    <message>
        <source>Everyday games</source>
        <translation>Sıradan oyunlar</translation>
    </message>
    <message>
        <source>One to three cards each</source>
        <translation>Kişi başı 1–3 kart</translation>
    </message>
    <message>
        <source>Equal cards</source>
        <translation>Eşit kartlar</translation>
    </message>
    <message>
        <source>Negative cards</source>
        <translation>Negatif kartlar</translation>
    </message>
    <message>
        <source>Turns that move many cards</source>
        <extracomment>A turn is one player&apos;s go, not a round of a class.</extracomment>
        <translation>Çok kart aktarılan hamleler</translation>
    </message>
    <message>
        <source>A giver with too few cards</source>
        <translation>Verenin kartı yetmiyor</translation>
    </message>
    <message>
        <source>Each way of ending</source>
        <translation>Tüm bitiş biçimleri</translation>
    </message>
    <message>
        <source>No turns to play</source>
        <translation>Oynanacak hamle yok</translation>
    </message>
    <message>
        <source>The largest values</source>
        <translation>En büyük değerler</translation>
    </message>
    <message>
        <source>The largest decks</source>
        <extracomment>A deck here is a player&apos;s or the table&apos;s pile in the shedding game.</extracomment>
        <translation>En büyük desteler</translation>
    </message>
    <message>
        <source>Your own games</source>
        <translation>Kendi oyunların</translation>
    </message>
    <message>
        <source>a folder must hold 1 to {limit} games</source>
        <translation>klasörde 1 ile {limit} arasında oyun olmalı</translation>
    </message>
    <message>
        <source>a different file is already there</source>
        <translation>orada zaten başka bir dosya var</translation>
    </message>
    <message>
        <source>equal cards land</source>
        <translation>eşit kartlar da desteye konuyor</translation>
    </message>
    <message>
        <source>cards are compared by size, without their signs</source>
        <translation>kartlar işaretlerine bakılmadan, mutlak değerleriyle karşılaştırılıyor</translation>
    </message>
    <message>
        <source>every deck is read from top to bottom</source>
        <extracomment>A deck here is a player&apos;s or the table&apos;s pile in the shedding game.</extracomment>
        <translation>bütün desteler üstten alta okunuyor</translation>
    </message>
    <message>
        <source>the table deck is read from top to bottom</source>
        <translation>masa destesi üstten alta okunuyor</translation>
    </message>
    <message>
        <source>the players&apos; decks are read from top to bottom</source>
        <translation>oyuncuların desteleri üstten alta okunuyor</translation>
    </message>
    <message>
        <source>the second player starts, or a card&apos;s sign is read the other way</source>
        <translation>oyuna ikinci oyuncu başlıyor ya da kartın işareti ters okunuyor</translation>
    </message>
    <message>
        <source>the receiver&apos;s top card is not read again after a card lands</source>
        <translation>desteye kart konduktan sonra alan oyuncunun üst kartı yeniden okunmuyor</translation>
    </message>
    <message>
        <source>a giver with too few cards gives none</source>
        <translation>veren oyuncu, kartı yetmeyince hiç kart vermiyor</translation>
    </message>
    <message>
        <source>play stops at a giver with too few cards, before any are given</source>
        <translation>veren oyuncunun kartı yetmeyince oyun hiç kart verilmeden duruyor</translation>
    </message>
    <message>
        <source>a giver with too few cards bins the cards that it lacks</source>
        <extracomment>The bin is the discard pile, not a rubbish bin.</extracomment>
        <translation>veren oyuncunun kartı yetmeyince eksik kartlar da ıskartaya sayılıyor</translation>
    </message>
    <message>
        <source>the giver has too few cards, and its empty deck is read</source>
        <translation>veren oyuncunun kartı yetmiyor ve boş destesi okunuyor</translation>
    </message>
    <message>
        <source>play goes on after a deck is empty</source>
        <translation>bir deste bittikten sonra oyun sürüyor</translation>
    </message>
    <message>
        <source>play goes on after a deck is empty, and nothing lands on it</source>
        <translation>bir deste bittikten sonra oyun sürüyor ve o desteye hiç kart konmuyor</translation>
    </message>
    <message>
        <source>play goes on after a deck is empty, with 0 as its top card</source>
        <translation>bir deste bittikten sonra oyun sürüyor ve o destenin üst kartı 0 sayılıyor</translation>
    </message>
    <message>
        <source>play goes on after a deck is empty, until it is asked for a card</source>
        <translation>bir deste bittikten sonra, ondan kart istenene kadar oyun sürüyor</translation>
    </message>
    <message>
        <source>only one player&apos;s deck is tested for empty after a turn</source>
        <translation>bir hamleden sonra yalnızca bir oyuncunun destesinin boş olup olmadığına bakılıyor</translation>
    </message>
    <message>
        <source>the wrong deck is tested for empty while one player gives</source>
        <translation>bir oyuncu kart verirken yanlış destenin boş olup olmadığına bakılıyor</translation>
    </message>
    <message>
        <source>one turn too many is played after a player&apos;s deck is empty</source>
        <translation>bir oyuncunun destesi bittikten sonra fazladan bir hamle oynanıyor</translation>
    </message>
    <message>
        <source>one turn too many is played after the table deck is empty</source>
        <translation>masa destesi bittikten sonra fazladan bir hamle oynanıyor</translation>
    </message>
    <message>
        <source>the last table card is never played</source>
        <translation>masadaki son kart hiç oynanmıyor</translation>
    </message>
    <message>
        <source>counting stops at a large table card</source>
        <translation>büyük bir masa kartında sayım duruyor</translation>
    </message>
    <message>
        <source>a card is held in 16 bits</source>
        <translation>kartlar 16 bitte tutuluyor</translation>
    </message>
    <message>
        <source>there are no turns to play</source>
        <translation>oynanacak hiç hamle yok</translation>
    </message>
    <message>
        <source>a deck grows past 1,000 cards</source>
        <translation>bir deste 1.000 kartı aşıyor</translation>
    </message>
    <message>
        <source>the table deck starts empty</source>
        <translation>masa destesi baştan boş</translation>
    </message>
    <message>
        <source>Most likely, a card is drawn before the table deck is tested for empty.</source>
        <extracomment>Drawn means taken from the pile.</extracomment>
        <translation>Büyük olasılıkla, masa destesinin boş olup olmadığına bakılmadan kart çekiliyor.</translation>
    </message>
    <message>
        <source>Most likely, a deck holds only 1,000 cards. It needs room for 2,000.</source>
        <translation>Büyük olasılıkla bir desteye yalnızca 1.000 kart sığıyor. 2.000 kartlık yer gerekir.</translation>
    </message>
    <message>
        <source>the bin gets more than 100 cards</source>
        <extracomment>The bin is the discard pile, not a rubbish bin.</extracomment>
        <translation>ıskartaya 100’den fazla kart gidiyor</translation>
    </message>
    <message>
        <source>a table card asks for far more cards than there are</source>
        <translation>bir masa kartı, eldekinden çok daha fazla kart istiyor</translation>
    </message>
    <message>
        <source>a table card asks for more than 1,000 cards</source>
        <translation>bir masa kartı 1.000’den fazla kart istiyor</translation>
    </message>
    <message>
        <source>a card is above 1,000 or below -1,000</source>
        <translation>bir kart 1.000’den büyük ya da -1.000’den küçük</translation>
    </message>
    <message>
        <source>a deck starts with more than 100 cards</source>
        <translation>bir deste 100’den fazla kartla başlıyor</translation>
    </message>
    <message>
        <source>the giver has too few cards</source>
        <translation>veren oyuncunun kartı yetmiyor</translation>
    </message>
    <message>
        <source>Wrong answers</source>
        <translation>Yanlış cevaplar</translation>
    </message>
    <message>
        <source>Words around the right number</source>
        <translation>Doğru sayının yanında fazladan yazı</translation>
    </message>
    <message>
        <source>Crashes</source>
        <translation>Çökmeler</translation>
    </message>
    <message>
        <source>No answer in time</source>
        <translation>Zamanında cevap yok</translation>
    </message>
    <message>
        <source>Too much output</source>
        <translation>Çok fazla çıktı</translation>
    </message>
    <message>
        <source>{right} of {games} right ({percent}%)</source>
        <translation>{games} oyunda {right} doğru (%{percent})</translation>
    </message>
    <message>
        <source>{kind}: {count}</source>
        <translation>{kind}: {count}</translation>
    </message>
    <message>
        <source>Not tried, because it never answered: {count}</source>
        <translation>Program hiç cevap vermediği için denenmeyenler: {count}</translation>
    </message>
    <message>
        <source>Print the number alone.</source>
        <translation>Yalnızca sayıyı yazdır.</translation>
    </message>
    <message>
        <source>{one}, and {other}</source>
        <translation>{one} ve {other}</translation>
    </message>
    <message>
        <source>{count} of your {total} failures are those of a game in which {mistake}.</source>
        <translation>{total} başarısız denemenden {count} tanesi, şu hatayla oynanan bir oyuna uyuyor: {mistake}.</translation>
    </message>
    <message>
        <source>{count} of your {total} wrong answers are those of a game in which {mistake}.</source>
        <translation>{total} yanlış cevabından {count} tanesi, şu hatayla oynanan bir oyuna uyuyor: {mistake}.</translation>
    </message>
    <message>
        <source>Your answers are those of a game in which {mistake}.</source>
        <translation>Cevapların, şu hatayla oynanan bir oyuna uyuyor: {mistake}.</translation>
    </message>
    <message>
        <source>It goes wrong only in games in which {case}.</source>
        <translation>Yalnızca şu durumun görüldüğü oyunlarda hata yapıyor: {case}.</translation>
    </message>
    <message>
        <source>{count} of your {total} failures are in games in which {case}.</source>
        <translation>{total} başarısız denemenden {count} tanesi şu durumun görüldüğü oyunlarda: {case}.</translation>
    </message>
    <message>
        <source>{sentence} {next}</source>
        <translation>{sentence} {next}</translation>
    </message>
    <message>
        <source>Another fault shows in a second game. Cards in it: {count}.</source>
        <translation>İkinci bir oyunda başka bir hata görülüyor. Kart sayısı: {count}.</translation>
    </message>
    <message>
        <source>status {status}</source>
        <translation>çıkış kodu {status}</translation>
    </message>
    <message>
        <source>signal {signal}</source>
        <translation>sinyal {signal}</translation>
    </message>
    <message>
        <source>crashed ({how}{said})</source>
        <translation>çöktü ({how}{said})</translation>
    </message>
    <message>
        <source>did not finish in time</source>
        <translation>zamanında bitmedi</translation>
    </message>
    <message>
        <source>printed too much</source>
        <translation>çok fazla şey yazdırdı</translation>
    </message>
    <message>
        <source>printed &quot;{output}&quot;</source>
        <translation>&quot;{output}&quot; yazdırdı</translation>
    </message>
    <message>
        <source>printed nothing</source>
        <translation>hiçbir şey yazdırmadı</translation>
    </message>
    <message>
        <source>The answer is {answer}, and your program {did}.</source>
        <translation>Doğru cevap {answer}; senin programın ise {did}.</translation>
    </message>
    <message>
        <source>was stopped for using over {size} GiB of memory</source>
        <translation>{size} GiB&apos;tan fazla bellek kullandığı için durduruldu</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; could not be run: {cause}</source>
        <translation>&quot;{name}&quot; çalıştırılamadı: {cause}</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is not the address of a server, like ws://example.org:4000/v1</source>
        <translation>&quot;{text}&quot; bir sunucu adresi değil; örnek adres: ws://example.org:4000/v1</translation>
    </message>
    <message>
        <source>type the address as the host sees it, like 192.168.1.5</source>
        <translation>adresi ev sahibinin gördüğü gibi yaz, örneğin 192.168.1.5</translation>
    </message>
    <message>
        <source>Someone typed a wrong code, and was not let in. Here is a new one.</source>
        <translation>Biri yanlış kod yazdı ve içeri alınmadı. İşte yeni bir kod.</translation>
    </message>
    <message>
        <source>That friend did not stay. Here is a new code.</source>
        <translation>O arkadaşın ayrıldı. İşte yeni bir kod.</translation>
    </message>
    <message>
        <source>The connection to the server was broken, so the old code no longer works. Here is a new one.</source>
        <translation>Sunucuyla bağlantı koptu, bu yüzden eski kod artık geçerli değil. İşte yenisi.</translation>
    </message>
    <message>
        <source>That friend has another version of Card Suite. You both need the same one.</source>
        <translation>O arkadaşında başka bir Card Suite sürümü var. İkinizde de aynı sürüm olmalı.</translation>
    </message>
    <message>
        <source>the server at {address} cannot be reached</source>
        <translation>{address} adresindeki sunucuya ulaşılamıyor</translation>
    </message>
    <message>
        <source>that code is wrong. The host now has a new one: ask for it</source>
        <translation>bu kod yanlış. Ev sahibinde şimdi yeni bir kod var: ondan iste</translation>
    </message>
    <message>
        <source>no game has that code. A code works only once: ask for the one that is shown now</source>
        <translation>bu kodla bir oyun yok. Her kod yalnızca bir kez geçerlidir: şu an görünen kodu iste</translation>
    </message>
    <message>
        <source>no game was found on this network</source>
        <translation>bu ağda oyun bulunamadı</translation>
    </message>
    <message>
        <source>nothing answers at that address. Check it, and the connection</source>
        <translation>bu adresten cevap gelmiyor. Adresi ve bağlantını kontrol et</translation>
    </message>
    <message>
        <source>the host has another version of Card Suite. You both need the same one</source>
        <translation>ev sahibinde başka bir Card Suite sürümü var. İkinizde de aynı sürüm olmalı</translation>
    </message>
    <message>
        <source>the server refuses connections, and says: {reason}</source>
        <translation>sunucu bağlantıları reddediyor ve şunu söylüyor: {reason}</translation>
    </message>
    <message>
        <source>the game has gone on without you: the host gave your seat away</source>
        <translation>oyun sensiz devam etti: ev sahibi senin yerini başkasına verdi</translation>
    </message>
    <message>
        <source>the host has gone. Ask for a new code</source>
        <translation>ev sahibi ayrıldı. Yeni bir kod iste</translation>
    </message>
    <message>
        <source>Your games were saved by a newer Card Suite, so {path} is left untouched and nothing is being saved. Update Card Suite to use it.</source>
        <translation>Oyunların daha yeni bir Card Suite sürümüyle kaydedilmiş; bu yüzden {path} dosyasına dokunulmuyor ve hiçbir şey kaydedilmiyor. Dosyayı kullanmak için Card Suite uygulamasını güncelle.</translation>
    </message>
    <message>
        <source>the folder has gone; its drive may be disconnected</source>
        <translation>klasör artık yok; sürücüsünün bağlantısı kesilmiş olabilir</translation>
    </message>
    <message>
        <source>Nothing can be saved in {folder} just now ({cause}). Play on: while this window is open, everything is kept and will be saved as soon as it can be.</source>
        <translation>Şu anda {folder} klasörüne hiçbir şey kaydedilemiyor ({cause}). Oynamaya devam et: bu pencere açık kaldıkça her şey saklanır ve ilk fırsatta kaydedilir.</translation>
    </message>
    <message>
        <source>The file of saved games was damaged, and has been rebuilt. Games recovered: {games}. The damaged file is kept as {path}.</source>
        <translation>Kayıtlı oyunlar dosyası bozulmuştu, yeniden oluşturuldu. Kurtarılan oyun sayısı: {games}. Bozuk dosya {path} olarak saklanıyor.</translation>
    </message>
    <message>
        <source>The file of saved games was missing, and has been rebuilt.</source>
        <translation>Kayıtlı oyunlar dosyası bulunamadı, yeniden oluşturuldu.</translation>
    </message>
    <message>
        <source>{repair} Games restored from the latest backup: {restored}.</source>
        <translation>{repair} Son yedekten geri yüklenen oyun sayısı: {restored}.</translation>
    </message>
    <message>
        <source>a deck needs a name</source>
        <translation>desteye bir ad gerekiyor</translation>
    </message>
    <message>
        <source>there is already a deck named &quot;{name}&quot;</source>
        <translation>&quot;{name}&quot; adlı bir deste zaten var</translation>
    </message>
    <message>
        <source>the data folder is in {name}, but there is no such user</source>
        <translation>veri klasörü {name} içinde, ama böyle bir kullanıcı yok</translation>
    </message>
    <message>
        <source>this player has played against &quot;{name}&quot;, so the two cannot be one player</source>
        <translation>bu oyuncu &quot;{name}&quot; ile karşılıklı oynamış, bu yüzden ikisi aynı oyuncu olamaz</translation>
    </message>
    <message>
        <source>there is no deck, file or folder named &quot;{name}&quot;; the decks are: {names}</source>
        <translation>&quot;{name}&quot; adlı bir deste, dosya ya da klasör yok; desteler şunlar: {names}</translation>
    </message>
    <message>
        <source>Memory</source>
        <extracomment>The name of the game of finding pairs, not a computer&apos;s memory.</extracomment>
        <translation>Hafıza</translation>
    </message>
    <message>
        <source>Find the pairs with friends, alone or against the computer.</source>
        <translation>Arkadaşlarınla, tek başına ya da bilgisayara karşı çiftleri bul.</translation>
    </message>
    <message>
        <source>Shedding Game</source>
        <extracomment>A card game whose players try to get rid of their cards.</extracomment>
        <translation>Kart Bitirmece</translation>
    </message>
    <message>
        <source>Open a game file and watch it, with every card explained.</source>
        <translation>Bir oyun dosyası aç, her kartı açıklamasıyla izle.</translation>
    </message>
    <message>
        <source>Tic-Tac-Toe</source>
        <translation>XOX</translation>
    </message>
    <message>
        <source>Get three in a row before a friend or the computer does.</source>
        <extracomment>A row is a line of three marks.</extracomment>
        <translation>Arkadaşından ya da bilgisayardan önce üçlü sırayı yap.</translation>
    </message>
    <message>
        <source>choose a program, or type the command that runs it</source>
        <translation>bir program seç ya da onu çalıştıran komutu yaz</translation>
    </message>
    <message>
        <source>to make a deck of pictures, drop the folder that holds them</source>
        <translation>resimlerden deste yapmak için bulundukları klasörü sürükleyip bırak</translation>
    </message>
    <message>
        <source>to make a deck of sounds, drop the folder that holds them</source>
        <translation>seslerden deste yapmak için bulundukları klasörü sürükleyip bırak</translation>
    </message>
    <message>
        <source>this edition cannot read HEIC photos. Save the photo as JPEG first.</source>
        <translation>bu sürüm HEIC fotoğraflarını okuyamıyor. Fotoğrafı önce JPEG olarak kaydet.</translation>
    </message>
    <message>
        <source>the HEIC decoder is not installed. Save the photo as JPEG first, or add the decoder. {remedy}</source>
        <translation>HEIC çözücüsü kurulu değil. Fotoğrafı önce JPEG olarak kaydet ya da çözücüyü ekle. {remedy}</translation>
    </message>
    <message>
        <source>the text is too long: the limit is {limit} characters</source>
        <translation>metin çok uzun: sınır {limit} karakter</translation>
    </message>
    <message>
        <source>the text has too many lines: the limit is {limit}</source>
        <translation>metinde çok fazla satır var: sınır {limit}</translation>
    </message>
    <message>
        <source>a line is too long: the limit is {limit} characters</source>
        <translation>bir satır çok uzun: sınır {limit} karakter</translation>
    </message>
    <message>
        <source>a code with words comes from another version of Card Suite. You both need the same one</source>
        <translation>kelime içeren bir kod başka bir Card Suite sürümünden gelir. İkinizde de aynı sürüm olmalı</translation>
    </message>
    <message>
        <source>a code has nine digits, in three groups of three</source>
        <translation>bir kod, üçerli üç grup hâlinde dokuz rakamdan oluşur</translation>
    </message>
    <message>
        <source>a digit of that code is wrong. Check it with the host</source>
        <translation>bu kodun bir rakamı yanlış. Ev sahibiyle birlikte kontrol et</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is not an address to listen on, like 192.168.1.5</source>
        <translation>“{text}”, 192.168.1.5 gibi dinlenebilecek bir adres değil</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>Hayvanlar</translation>
    </message>
    <message>
        <source>bat</source>
        <extracomment>The animal.</extracomment>
        <translation>yarasa</translation>
    </message>
    <message>
        <source>bear</source>
        <translation>ayı</translation>
    </message>
    <message>
        <source>camel</source>
        <translation>deve</translation>
    </message>
    <message>
        <source>cow</source>
        <translation>inek</translation>
    </message>
    <message>
        <source>crocodile</source>
        <translation>timsah</translation>
    </message>
    <message>
        <source>deer</source>
        <translation>geyik</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>köpek</translation>
    </message>
    <message>
        <source>flamingo</source>
        <translation>flamingo</translation>
    </message>
    <message>
        <source>fox</source>
        <translation>tilki</translation>
    </message>
    <message>
        <source>giraffe</source>
        <translation>zürafa</translation>
    </message>
    <message>
        <source>hedgehog</source>
        <translation>kirpi</translation>
    </message>
    <message>
        <source>hen</source>
        <translation>tavuk</translation>
    </message>
    <message>
        <source>horse</source>
        <translation>at</translation>
    </message>
    <message>
        <source>kangaroo</source>
        <translation>kanguru</translation>
    </message>
    <message>
        <source>lion</source>
        <translation>aslan</translation>
    </message>
    <message>
        <source>monkey</source>
        <translation>maymun</translation>
    </message>
    <message>
        <source>mouse</source>
        <extracomment>The animal.</extracomment>
        <translation>fare</translation>
    </message>
    <message>
        <source>panda</source>
        <translation>panda</translation>
    </message>
    <message>
        <source>penguin</source>
        <translation>penguen</translation>
    </message>
    <message>
        <source>pig</source>
        <translation>domuz</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>tavşan</translation>
    </message>
    <message>
        <source>rhino</source>
        <translation>gergedan</translation>
    </message>
    <message>
        <source>sheep</source>
        <translation>koyun</translation>
    </message>
    <message>
        <source>snake</source>
        <translation>yılan</translation>
    </message>
    <message>
        <source>squirrel</source>
        <translation>sincap</translation>
    </message>
    <message>
        <source>zebra</source>
        <translation>zebra</translation>
    </message>
    <message>
        <source>Dinosaurs and the sea</source>
        <translation>Dinozorlar ve deniz</translation>
    </message>
    <message>
        <source>tyrannosaurus</source>
        <translation>tiranozor</translation>
    </message>
    <message>
        <source>triceratops</source>
        <translation>triseratops</translation>
    </message>
    <message>
        <source>stegosaurus</source>
        <translation>stegozor</translation>
    </message>
    <message>
        <source>brachiosaurus</source>
        <translation>brakiyozor</translation>
    </message>
    <message>
        <source>pterodactyl</source>
        <translation>pterodaktil</translation>
    </message>
    <message>
        <source>ankylosaurus</source>
        <translation>ankilozor</translation>
    </message>
    <message>
        <source>spinosaurus</source>
        <translation>spinozor</translation>
    </message>
    <message>
        <source>dinosaur egg</source>
        <translation>dinozor yumurtası</translation>
    </message>
    <message>
        <source>footprint</source>
        <translation>ayak izi</translation>
    </message>
    <message>
        <source>bone</source>
        <translation>kemik</translation>
    </message>
    <message>
        <source>volcano</source>
        <translation>yanardağ</translation>
    </message>
    <message>
        <source>whale</source>
        <translation>balina</translation>
    </message>
    <message>
        <source>shark</source>
        <translation>köpek balığı</translation>
    </message>
    <message>
        <source>dolphin</source>
        <translation>yunus</translation>
    </message>
    <message>
        <source>octopus</source>
        <translation>ahtapot</translation>
    </message>
    <message>
        <source>crab</source>
        <translation>yengeç</translation>
    </message>
    <message>
        <source>seahorse</source>
        <translation>denizatı</translation>
    </message>
    <message>
        <source>starfish</source>
        <translation>denizyıldızı</translation>
    </message>
    <message>
        <source>jellyfish</source>
        <translation>denizanası</translation>
    </message>
    <message>
        <source>turtle</source>
        <translation>kaplumbağa</translation>
    </message>
    <message>
        <source>seal</source>
        <extracomment>The animal.</extracomment>
        <translation>fok</translation>
    </message>
    <message>
        <source>lobster</source>
        <translation>ıstakoz</translation>
    </message>
    <message>
        <source>seashell</source>
        <translation>deniz kabuğu</translation>
    </message>
    <message>
        <source>pufferfish</source>
        <translation>balon balığı</translation>
    </message>
    <message>
        <source>anchor</source>
        <translation>çapa</translation>
    </message>
    <message>
        <source>lighthouse</source>
        <translation>deniz feneri</translation>
    </message>
    <message>
        <source>Things that go, and space</source>
        <translation>Taşıtlar ve uzay</translation>
    </message>
    <message>
        <source>aeroplane</source>
        <translation>uçak</translation>
    </message>
    <message>
        <source>ambulance</source>
        <translation>ambulans</translation>
    </message>
    <message>
        <source>bicycle</source>
        <translation>bisiklet</translation>
    </message>
    <message>
        <source>bus</source>
        <translation>otobüs</translation>
    </message>
    <message>
        <source>crane</source>
        <extracomment>The machine.</extracomment>
        <translation>vinç</translation>
    </message>
    <message>
        <source>digger</source>
        <translation>kepçe</translation>
    </message>
    <message>
        <source>fire engine</source>
        <translation>itfaiye arabası</translation>
    </message>
    <message>
        <source>helicopter</source>
        <translation>helikopter</translation>
    </message>
    <message>
        <source>hot-air balloon</source>
        <translation>sıcak hava balonu</translation>
    </message>
    <message>
        <source>motorbike</source>
        <translation>motosiklet</translation>
    </message>
    <message>
        <source>scooter</source>
        <translation>skuter</translation>
    </message>
    <message>
        <source>ship</source>
        <translation>gemi</translation>
    </message>
    <message>
        <source>skateboard</source>
        <translation>kaykay</translation>
    </message>
    <message>
        <source>submarine</source>
        <translation>denizaltı</translation>
    </message>
    <message>
        <source>tractor</source>
        <translation>traktör</translation>
    </message>
    <message>
        <source>train</source>
        <translation>tren</translation>
    </message>
    <message>
        <source>cable car</source>
        <translation>teleferik</translation>
    </message>
    <message>
        <source>alien</source>
        <translation>uzaylı</translation>
    </message>
    <message>
        <source>astronaut</source>
        <translation>astronot</translation>
    </message>
    <message>
        <source>comet</source>
        <translation>kuyruklu yıldız</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Dünya</translation>
    </message>
    <message>
        <source>flying saucer</source>
        <translation>uçan daire</translation>
    </message>
    <message>
        <source>robot</source>
        <translation>robot</translation>
    </message>
    <message>
        <source>satellite</source>
        <translation>uydu</translation>
    </message>
    <message>
        <source>Saturn</source>
        <translation>Satürn</translation>
    </message>
    <message>
        <source>telescope</source>
        <translation>teleskop</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Yiyecekler</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>muz</translation>
    </message>
    <message>
        <source>bread</source>
        <translation>ekmek</translation>
    </message>
    <message>
        <source>broccoli</source>
        <translation>brokoli</translation>
    </message>
    <message>
        <source>burger</source>
        <translation>hamburger</translation>
    </message>
    <message>
        <source>cake</source>
        <translation>pasta</translation>
    </message>
    <message>
        <source>carrot</source>
        <translation>havuç</translation>
    </message>
    <message>
        <source>cheese</source>
        <translation>peynir</translation>
    </message>
    <message>
        <source>cherries</source>
        <translation>kiraz</translation>
    </message>
    <message>
        <source>chocolate</source>
        <translation>çikolata</translation>
    </message>
    <message>
        <source>corn</source>
        <translation>mısır</translation>
    </message>
    <message>
        <source>croissant</source>
        <translation>kruvasan</translation>
    </message>
    <message>
        <source>doughnut</source>
        <translation>donut</translation>
    </message>
    <message>
        <source>egg</source>
        <translation>yumurta</translation>
    </message>
    <message>
        <source>grapes</source>
        <translation>üzüm</translation>
    </message>
    <message>
        <source>ice cream</source>
        <translation>dondurma</translation>
    </message>
    <message>
        <source>lemon</source>
        <translation>limon</translation>
    </message>
    <message>
        <source>lollipop</source>
        <translation>lolipop</translation>
    </message>
    <message>
        <source>milk</source>
        <translation>süt</translation>
    </message>
    <message>
        <source>pear</source>
        <translation>armut</translation>
    </message>
    <message>
        <source>peas</source>
        <translation>bezelye</translation>
    </message>
    <message>
        <source>pineapple</source>
        <translation>ananas</translation>
    </message>
    <message>
        <source>pizza</source>
        <translation>pizza</translation>
    </message>
    <message>
        <source>pretzel</source>
        <translation>pretzel</translation>
    </message>
    <message>
        <source>soup</source>
        <translation>çorba</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>çilek</translation>
    </message>
    <message>
        <source>watermelon</source>
        <translation>karpuz</translation>
    </message>
    <message>
        <source>this computer does not let Card Suite listen for friends ({cause})</source>
        <translation>bu bilgisayar Card Suite’in arkadaşları beklemesine izin vermiyor ({cause})</translation>
    </message>
    <message>
        <source>the host has taken you out of the game</source>
        <translation>ev sahibi seni oyundan çıkardı</translation>
    </message>
    <message>
        <source>the host has left</source>
        <translation>ev sahibi ayrıldı</translation>
    </message>
    <message>
        <source>this game is now open in another tab</source>
        <translation>bu oyun artık başka bir sekmede açık</translation>
    </message>
    <message>
        <source>you have left the game. Reload this page to come back</source>
        <translation>oyundan ayrıldın. Geri dönmek için sayfayı yenile</translation>
    </message>
    <message>
        <source>every seat is taken. Ask the host to add one for you</source>
        <translation>bütün yerler dolu. Ev sahibinden sana bir yer açmasını iste</translation>
    </message>
    <message>
        <source>too many wrong numbers were typed. Wait a little, and try again</source>
        <translation>çok fazla yanlış numara yazıldı. Biraz bekleyip yeniden dene</translation>
    </message>
    <message>
        <source>that is not the number on the host&apos;s screen</source>
        <translation>bu, ev sahibinin ekranındaki numara değil</translation>
    </message>
    <message>
        <source>this computer is on no network, so no other device can reach it</source>
        <translation>bu bilgisayar hiçbir ağda değil, bu yüzden başka bir cihaz ona ulaşamaz</translation>
    </message>
    <message>
        <source>the class missed too few pairs to make a round of them</source>
        <extracomment>A round is one game that a whole class plays at once, not a turn.</extracomment>
        <translation>sınıfın kaçırdığı çiftler bir tur için çok az</translation>
    </message>
    <message>
        <source>only the first {limit} sounds were read</source>
        <translation>yalnızca ilk {limit} ses okundu</translation>
    </message>
    <message>
        <source>sounds cannot be read here</source>
        <translation>burada sesler okunamıyor</translation>
    </message>
    <message>
        <source>the sound&apos;s file is too large: the limit is {size} MiB</source>
        <translation>ses dosyası çok büyük: sınır {size} MiB</translation>
    </message>
    <message>
        <source>too many sounds: the limit is {limit}</source>
        <translation>çok fazla ses var: sınır {limit}</translation>
    </message>
    <message>
        <source>this file is too large or is damaged</source>
        <translation>bu dosya çok büyük ya da bozuk</translation>
    </message>
    <message>
        <source>this file is damaged</source>
        <translation>bu dosya bozuk</translation>
    </message>
    <message>
        <source>it holds too many files: the limit is {limit}</source>
        <translation>çok fazla dosya içeriyor: sınır {limit}</translation>
    </message>
    <message>
        <source>it is too large unpacked: the limit is {size} MiB</source>
        <translation>açılmış hâli çok büyük: sınır {size} MiB</translation>
    </message>
    <message>
        <source>this column may hold both cards of each pair</source>
        <translation>bu sütunda her çiftin iki kartı da olabilir</translation>
    </message>
    <message>
        <source>the lines can be split in another way</source>
        <translation>satırlar başka türlü de bölünebilir</translation>
    </message>
    <message>
        <source>other columns may hold the cards</source>
        <translation>kartlar başka sütunlarda olabilir</translation>
    </message>
    <message>
        <source>the first row may be a header or a pair</source>
        <translation>ilk satır başlık da olabilir, çift de</translation>
    </message>
    <message>
        <source>some cells seem to hold formatting codes</source>
        <translation>bazı hücrelerde biçim kodları var gibi</translation>
    </message>
    <message>
        <source>another sheet may hold the list</source>
        <translation>liste başka bir sayfada olabilir</translation>
    </message>
    <message>
        <source>the backs are lettered as in an exercise, so they may be shuffled</source>
        <translation>ikinci yarılar bir alıştırmadaki gibi harflendirilmiş, bu yüzden karışık olabilirler</translation>
    </message>
    <message>
        <source>{count} of {rows} rows were left out</source>
        <translation>{rows} satırdan {count} tanesi dışarıda bırakıldı</translation>
    </message>
    <message>
        <source>the list is too large: the limit is {limit} values</source>
        <translation>liste çok büyük: sınır {limit} değer</translation>
    </message>
    <message>
        <source>this is not valid JSON</source>
        <translation>bu geçerli bir JSON değil</translation>
    </message>
    <message>
        <source>there is no table in this page: copy the list, and paste it</source>
        <extracomment>A table here has rows and columns.</extracomment>
        <translation>bu sayfada tablo yok: listeyi kopyalayıp yapıştır</translation>
    </message>
    <message>
        <source>the document is too large: the limit is {limit} tags</source>
        <translation>belge çok büyük: sınır {limit} etiket</translation>
    </message>
    <message>
        <source>bell</source>
        <translation>çan</translation>
    </message>
    <message>
        <source>birdsong</source>
        <translation>kuş sesi</translation>
    </message>
    <message>
        <source>drum</source>
        <translation>davul</translation>
    </message>
    <message>
        <source>horn</source>
        <extracomment>The sound of a car&apos;s horn.</extracomment>
        <translation>korna</translation>
    </message>
    <message>
        <source>knocking</source>
        <translation>kapı vuruşu</translation>
    </message>
    <message>
        <source>laser</source>
        <translation>lazer</translation>
    </message>
    <message>
        <source>siren</source>
        <translation>siren</translation>
    </message>
    <message>
        <source>spring</source>
        <extracomment>The sound of a metal coil.</extracomment>
        <translation>yay</translation>
    </message>
    <message>
        <source>telephone</source>
        <translation>telefon</translation>
    </message>
    <message>
        <source>water drops</source>
        <translation>su damlaları</translation>
    </message>
    <message>
        <source>whistle</source>
        <translation>ıslık</translation>
    </message>
    <message>
        <source>wind</source>
        <translation>rüzgâr</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Sesler</translation>
    </message>
    <message>
        <source>the sound is silent</source>
        <translation>seste hiçbir şey duyulmuyor</translation>
    </message>
    <message>
        <source>the sound is too long: the limit is {limit} seconds</source>
        <translation>ses çok uzun: sınır {limit} saniye</translation>
    </message>
    <message>
        <source>a round cannot have that time limit or that number of teams</source>
        <translation>bir turda bu süre sınırı ya da bu takım sayısı olamaz</translation>
    </message>
    <message>
        <source>the door is closed. Ask your teacher to open it</source>
        <translation>kapı kapalı. Öğretmeninden açmasını iste</translation>
    </message>
    <message>
        <source>this class is full</source>
        <translation>bu sınıf dolu</translation>
    </message>
    <message>
        <source>the sound is damaged, or is not an MP3, Ogg, WAV or M4A file</source>
        <translation>ses bozuk ya da MP3, Ogg, WAV veya M4A dosyası değil</translation>
    </message>
    <message>
        <source>sounds need the optional sound part, which is not installed. {remedy}</source>
        <translation>sesler için ses eklentisi gerekir, ama kurulu değil. {remedy}</translation>
    </message>
    <message>
        <source>sounds need these system libraries: {names}</source>
        <translation>sesler için şu sistem kitaplıkları gerekir: {names}</translation>
    </message>
    <message>
        <source>the sound decoder did not start: {cause}</source>
        <translation>ses çözücü başlamadı: {cause}</translation>
    </message>
    <message>
        <source>nothing was heard. Check that the microphone is on, and that Card Suite may use it</source>
        <translation>hiçbir şey duyulmadı. Mikrofonun açık olduğunu ve Card Suite&apos;in onu kullanabildiğini denetle</translation>
    </message>
    <message>
        <source>no microphone was found</source>
        <translation>mikrofon bulunamadı</translation>
    </message>
    <message>
        <source>the sound service does not answer</source>
        <translation>ses hizmeti yanıt vermiyor</translation>
    </message>
    <message>
        <source>recording failed: {cause}</source>
        <translation>kayıt başarısız oldu: {cause}</translation>
    </message>
    <message>
        <source>this sound is missing or damaged</source>
        <translation>bu ses eksik ya da bozuk</translation>
    </message>
    <message>
        <source>a class needs a name</source>
        <translation>sınıfın bir adı olmalı</translation>
    </message>
    <message>
        <source>there is already a class named &quot;{name}&quot;</source>
        <translation>“{name}” adında bir sınıf zaten var</translation>
    </message>
    <message>
        <source>the build command has an unclosed quotation</source>
        <translation>derleme komutunda kapatılmamış bir tırnak var</translation>
    </message>
    <message>
        <source>the build command is empty</source>
        <translation>derleme komutu boş</translation>
    </message>
    <message>
        <source>the compiler &quot;{name}&quot; was not found: install it, or give another build command</source>
        <translation>&quot;{name}&quot; derleyicisi bulunamadı: onu kur ya da başka bir derleme komutu ver</translation>
    </message>
    <message>
        <source>The build took over {seconds} seconds.</source>
        <translation>Derleme {seconds} saniyeden uzun sürdü.</translation>
    </message>
    <message>
        <source>The build took too much memory.</source>
        <translation>Derleme çok fazla bellek kullandı.</translation>
    </message>
    <message>
        <source>This command failed: {command}</source>
        <translation>Bu komut başarısız oldu: {command}</translation>
    </message>
    <message>
        <source>The build made no program called &quot;{name}&quot;.</source>
        <translation>Derleme &quot;{name}&quot; adlı bir program üretmedi.</translation>
    </message>
    <message>
        <source>Feedback on your program for the shedding game</source>
        <translation>Kart Bitirmece programın için geri bildirim</translation>
    </message>
    <message>
        <source>What went wrong</source>
        <translation>Ne yanlış gitti</translation>
    </message>
    <message>
        <source>These notes do not change the mark.</source>
        <extracomment>A mark is a student&apos;s grade.</extracomment>
        <translation>Bu açıklamalar notu değiştirmez.</translation>
    </message>
    <message>
        <source>Notes</source>
        <extracomment>Remarks, not grades.</extracomment>
        <translation>Açıklamalar</translation>
    </message>
    <message>
        <source>The smallest failing game that was found</source>
        <translation>Başarısız olduğu, bulunan en küçük oyun</translation>
    </message>
    <message>
        <source>Another failing game</source>
        <translation>Başarısız olduğu başka bir oyun</translation>
    </message>
    <message>
        <source>Marks by kind of game</source>
        <extracomment>A mark is a student&apos;s grade.</extracomment>
        <translation>Oyun türüne göre notlar</translation>
    </message>
    <message>
        <source>{right} of {games}</source>
        <translation>{right} / {games}</translation>
    </message>
    <message>
        <source>First player</source>
        <translation>Birinci oyuncu</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>İkinci oyuncu</translation>
    </message>
    <message>
        <source>Table deck</source>
        <extracomment>The pile that lies on the card table.</extracomment>
        <translation>Masa destesi</translation>
    </message>
    <message>
        <source>Each deck&apos;s top card comes last.</source>
        <translation>Her destenin en üstteki kartı en sondadır.</translation>
    </message>
    <message>
        <source>How the game should go</source>
        <translation>Oyun nasıl ilerlemeli</translation>
    </message>
    <message>
        <source>The game&apos;s file</source>
        <translation>Oyunun dosyası</translation>
    </message>
    <message>
        <source>Save this game</source>
        <translation>Bu oyunu kaydet</translation>
    </message>
    <message>
        <source>Cards below these: {count}</source>
        <translation>Bunların altındaki kartlar: {count}</translation>
    </message>
    <message>
        <source>No cards</source>
        <translation>Kart yok</translation>
    </message>
    <message>
        <source>Skipped: {files}</source>
        <translation>Atlananlar: {files}</translation>
    </message>
    <message>
        <source>It was handed in late.</source>
        <translation>Geç teslim edildi.</translation>
    </message>
    <message>
        <source>Did not compile</source>
        <translation>Derlenmedi</translation>
    </message>
    <message>
        <source>Not marked</source>
        <extracomment>A mark is a student&apos;s grade.</extracomment>
        <translation>Notlandırılmadı</translation>
    </message>
    <message>
        <source>Marked {main}, and not {others}.</source>
        <extracomment>Marked means graded.</extracomment>
        <translation>{others} değil, {main} notlandırıldı.</translation>
    </message>
    <message>
        <source>It uses the standard library&apos;s containers: {names}.</source>
        <translation>Standart kitaplığın kapsayıcılarını kullanıyor: {names}.</translation>
    </message>
    <message>
        <source>there are several main files: {files}</source>
        <translation>birden çok ana dosya var: {files}</translation>
    </message>
    <message>
        <source>nothing was handed in</source>
        <translation>hiçbir şey teslim edilmemiş</translation>
    </message>
    <message>
        <source>there is no C++, Python or .jar program among {files}</source>
        <translation>şunların arasında C++, Python ya da .jar programı yok: {files}</translation>
    </message>
    <message>
        <source>a link to a folder is not followed</source>
        <translation>klasör bağlantıları izlenmez</translation>
    </message>
    <message>
        <source>this is not a file that can be read</source>
        <translation>bu, okunabilen bir dosya değil</translation>
    </message>
    <message>
        <source>zips are nested too deeply: the limit is {limit}</source>
        <translation>zip dosyaları çok fazla iç içe: sınır {limit}</translation>
    </message>
    <message>
        <source>folders are nested too deeply: the limit is {limit}</source>
        <translation>klasörler çok fazla iç içe: sınır {limit}</translation>
    </message>
    <message>
        <source>the path &quot;{path}&quot; leads out of the zip</source>
        <translation>&quot;{path}&quot; yolu zip dosyasının dışına çıkıyor</translation>
    </message>
    <message>
        <source>it needs a password</source>
        <translation>parola gerekiyor</translation>
    </message>
    <message>
        <source>the sound &quot;{name}&quot; is not in the list&apos;s folder</source>
        <translation>&quot;{name}&quot; sesi listenin klasöründe değil</translation>
    </message>
    <message>
        <source>the picture &quot;{name}&quot; is not in the list&apos;s folder</source>
        <translation>&quot;{name}&quot; resmi listenin klasöründe değil</translation>
    </message>
    <message>
        <source>playing across computers needs the optional network part ({names}). {remedy}</source>
        <translation>bilgisayarlar arasında oynamak için ağ eklentisi gerekiyor ({names}). {remedy}</translation>
    </message>
</context>
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Card Suite</source>
        <translation>Card Suite Hakkında</translation>
    </message>
    <message>
        <source>Version {version}, with Qt {qt} under the GNU LGPL, version 3</source>
        <translation>Sürüm {version}; GNU LGPL sürüm 3 lisanslı Qt {qt} ile</translation>
    </message>
    <message>
        <source>Your games are kept on this computer, in {folder}</source>
        <translation>Oyunların bu bilgisayarda, şu klasörde saklanır: {folder}</translation>
    </message>
    <message>
        <source>Every language but English is model-translated. To correct a text, tell whoever gave you Card Suite.</source>
        <translation>İngilizce dışındaki bütün dillerin çevirisini bir yapay zekâ modeli yaptı. Bir metnin düzeltilmesi için Card Suite uygulamasını sana veren kişiye haber ver.</translation>
    </message>
    <message>
        <source>Card Suite</source>
        <translation>Card Suite</translation>
    </message>
    <message>
        <source>Memory, a shedding game viewer and Tic-Tac-Toe.</source>
        <translation>Hafıza, Kart Bitirmece oynatıcısı ve XOX.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Lisanslar</translation>
    </message>
</context>
<context>
    <name>Access</name>
    <message>
        <source>Choosing a file or a printer needs a mouse or a keyboard.</source>
        <translation>Dosya ya da yazıcı seçmek için fare ya da klavye gerekir.</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Devam</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>out of a row that was picked by mistake</comment>
        <translation>Geri</translation>
    </message>
    <message>
        <source>Row {number}</source>
        <translation>Satır {number}</translation>
    </message>
    <message>
        <source>From {first} to {last}</source>
        <comment>a row of buttons</comment>
        <translation>{first} ile {last} arası</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
    <message>
        <source>Scroll up</source>
        <translation>Yukarı kaydır</translation>
    </message>
    <message>
        <source>Scroll down</source>
        <translation>Aşağı kaydır</translation>
    </message>
</context>
<context>
    <name>Album</name>
    <message>
        <source>No stickers yet. Each board that you finish earns one.</source>
        <translation>Henüz çıkartma yok. Bitirdiğin her durak bir tane kazandırır.</translation>
    </message>
    <message>
        <source>{count} of {total} stickers: {names}</source>
        <translation>{total} çıkartmadan {count} tanesi: {names}</translation>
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
        <translation>ası</translation>
    </message>
    <message>
        <source>jack</source>
        <extracomment>Used only in a card&apos;s name, as {rank} in &quot;{rank} of hearts&quot;.</extracomment>
        <translation>valesi</translation>
    </message>
    <message>
        <source>queen</source>
        <extracomment>Used only in a card&apos;s name, as {rank} in &quot;{rank} of hearts&quot;.</extracomment>
        <translation>kızı</translation>
    </message>
    <message>
        <source>king</source>
        <extracomment>Used only in a card&apos;s name, as {rank} in &quot;{rank} of hearts&quot;.</extracomment>
        <translation>papazı</translation>
    </message>
    <message>
        <source>{rank} of spades</source>
        <translation>maça {rank}</translation>
    </message>
    <message>
        <source>{rank} of hearts</source>
        <translation>kupa {rank}</translation>
    </message>
    <message>
        <source>{rank} of diamonds</source>
        <translation>karo {rank}</translation>
    </message>
    <message>
        <source>{rank} of clubs</source>
        <translation>sinek {rank}</translation>
    </message>
</context>
<context>
    <name>Cell</name>
    <message>
        <source>Row {row}, column {column}: {contents}</source>
        <translation>Satır {row}, sütun {column}: {contents}</translation>
    </message>
</context>
<context>
    <name>CheckDialog</name>
    <message>
        <source>Check a Program</source>
        <translation>Program Denetle</translation>
    </message>
    <message>
        <source>Marks</source>
        <extracomment>A mark is a student&apos;s grade.</extracomment>
        <translation>Notlar</translation>
    </message>
    <message>
        <source>Watch It</source>
        <translation>İzle</translation>
    </message>
    <message>
        <source>Check</source>
        <extracomment>A button: test the program.</extracomment>
        <translation>Denetle</translation>
    </message>
    <message>
        <source>Second Game</source>
        <translation>İkinci Oyun</translation>
    </message>
    <message>
        <source>Running the games…</source>
        <translation>Oyunlar çalıştırılıyor…</translation>
    </message>
    <message>
        <source>It leaves the rules at the step marked ►: in its game, {mistake}.</source>
        <translation>► ile işaretli adımda kurallardan ayrılıyor: onun oyununda {mistake}.</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Öğrenci</translation>
    </message>
    <message>
        <source>Mark</source>
        <extracomment>A mark is a student&apos;s grade.</extracomment>
        <translation>Not</translation>
    </message>
    <message>
        <source>More Options</source>
        <translation>Diğer Seçenekler</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Kaydet…</translation>
    </message>
    <message>
        <source>The &amp;Marks, for a Spreadsheet…</source>
        <translation>&amp;Notlar, Hesap Tablosu İçin…</translation>
    </message>
    <message>
        <source>A &amp;Feedback Page for Each Student…</source>
        <translation>Her Öğrenciye Bir &amp;Geri Bildirim Sayfası…</translation>
    </message>
    <message>
        <source>New Check</source>
        <translation>Yeni Denetim</translation>
    </message>
    <message>
        <source>Choose or drop a source file, or a class&apos;s folder or zip. Or type the command that runs a program, such as python3 homework.py.

A program is given each game&apos;s file name, and must print the number of cards in the bin. It can do whatever you can, so check only programs that you trust.</source>
        <translation>Bir kaynak dosyasını ya da bir sınıfın klasörünü veya zip dosyasını seç ya da buraya bırak. Programı çalıştıran komutu da yazabilirsin; örneğin python3 homework.py.

Program her oyunun dosya adını alır ve ıskartadaki kart sayısını yazdırmalıdır. Bilgisayarda senin yapabildiğin her şeyi yapabilir; bu yüzden yalnızca güvendiğin programları denetle.</translation>
    </message>
    <message>
        <source>{right} of {games}</source>
        <translation>{right} / {games}</translation>
    </message>
    <message>
        <source>Save the Marks</source>
        <translation>Notları Kaydet</translation>
    </message>
    <message>
        <source>The marks are saved.</source>
        <translation>Notlar kaydedildi.</translation>
    </message>
    <message>
        <source>Choose a Folder for the Feedback</source>
        <translation>Geri Bildirimler İçin Bir Klasör Seç</translation>
    </message>
    <message>
        <source>Writing the pages…</source>
        <translation>Sayfalar yazılıyor…</translation>
    </message>
    <message numerus="yes">
        <source>Saved %n feedback page(s).</source>
        <translation>
            <numerusform>%n geri bildirim sayfası kaydedildi.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CheckForm</name>
    <message>
        <source>about 200 that try every rule</source>
        <translation>her kuralı deneyen yaklaşık 200 oyun</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Seç…</translation>
    </message>
    <message>
        <source>&amp;Files or a Zip…</source>
        <translation>&amp;Dosyalar ya da Zip…</translation>
    </message>
    <message>
        <source>A F&amp;older…</source>
        <translation>Bir &amp;Klasör…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Klasör…</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <translation>&amp;Oyunlar</translation>
    </message>
    <message>
        <source>&amp;Build with</source>
        <extracomment>The command that compiles a program.</extracomment>
        <translation>&amp;Derleme komutu</translation>
    </message>
    <message>
        <source>&amp;Program</source>
        <translation>&amp;Program</translation>
    </message>
    <message>
        <source>Choose the Programs</source>
        <translation>Programları Seç</translation>
    </message>
    <message>
        <source>Choose a Folder of Hand-ins</source>
        <translation>Bir Ödev Klasörü Seç</translation>
    </message>
    <message>
        <source>Choose a Folder of Games</source>
        <translation>Bir Oyun Klasörü Seç</translation>
    </message>
</context>
<context>
    <name>ChoicesBar</name>
    <message>
        <source>Deck</source>
        <extracomment>A deck is a set of Memory cards, such as Animals.</extracomment>
        <translation>Deste</translation>
    </message>
    <message>
        <source>Pairs</source>
        <extracomment>Pairs of matching cards, not couples.</extracomment>
        <translation>Çiftler</translation>
    </message>
    <message>
        <source>Face down</source>
        <translation>Kapalı kartlar</translation>
    </message>
    <message>
        <source>Face up</source>
        <translation>Açık kartlar</translation>
    </message>
    <message>
        <source>Cards</source>
        <extracomment>Whether the cards lie face down or face up.</extracomment>
        <translation>Kartlar</translation>
    </message>
    <message>
        <source>No time limit</source>
        <translation>Süre sınırı yok</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n dakika</numerusform>
        </translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Süre sınırı</translation>
    </message>
    <message numerus="yes">
        <source>%n team(s)</source>
        <translation>
            <numerusform>%n takım</numerusform>
        </translation>
    </message>
    <message>
        <source>No teams</source>
        <translation>Takım yok</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Takımlar</translation>
    </message>
</context>
<context>
    <name>ClassPage</name>
    <message>
        <source>Play with a Class</source>
        <translation>Sınıfla Oyna</translation>
    </message>
    <message>
        <source>Close the Door</source>
        <extracomment>Lets no more pupils join.</extracomment>
        <translation>Kapıyı Kapat</translation>
    </message>
    <message>
        <source>Pupils…</source>
        <translation>Öğrenciler…</translation>
    </message>
    <message>
        <source>Helping Hand…</source>
        <extracomment>Help for a weaker player, not a hand of cards.</extracomment>
        <translation>Yardım Eli…</translation>
    </message>
    <message>
        <source>Open the Door</source>
        <translation>Kapıyı Aç</translation>
    </message>
</context>
<context>
    <name>Counts</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n kart</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s)</source>
        <extracomment>Pairs of matching cards, not couples.</extracomment>
        <translation>
            <numerusform>%n çift</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <extracomment>A turn is one player&apos;s go, not a round of a class.</extracomment>
        <translation>
            <numerusform>%n hamle</numerusform>
        </translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>%{number}</translation>
    </message>
</context>
<context>
    <name>Dates</name>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <translation>d MMM yyyy HH:mm</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d MMM yyyy</translation>
    </message>
</context>
<context>
    <name>DeckActions</name>
    <message>
        <source>Add a &amp;Folder of Pictures…</source>
        <translation>&amp;Resim Klasörü Ekle…</translation>
    </message>
    <message>
        <source>Add a &amp;Word List or Deck File…</source>
        <translation>Kelime &amp;Listesi ya da Deste Dosyası Ekle…</translation>
    </message>
    <message>
        <source>Make a &amp;New Deck…</source>
        <translation>&amp;Yeni Deste Yap…</translation>
    </message>
    <message>
        <source>{name} (my copy)</source>
        <translation>{name} (kopyam)</translation>
    </message>
    <message>
        <source>Share as a File</source>
        <translation>Dosya Olarak Paylaş</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>CSV Olarak Kaydet</translation>
    </message>
    <message>
        <source>Remove the deck &quot;{name}&quot;? Games played with it stay as they are.</source>
        <translation>&quot;{name}&quot; destesi kaldırılsın mı? Bu desteyle oynanan oyunlar olduğu gibi kalır.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Kaldır</translation>
    </message>
    <message>
        <source>Choose a Folder of Pictures</source>
        <translation>Bir Resim Klasörü Seç</translation>
    </message>
    <message>
        <source>Lists and decks ({patterns});;All files (*)</source>
        <translation>Listeler ve desteler ({patterns});;Tüm dosyalar (*)</translation>
    </message>
    <message>
        <source>Open a List or a Deck</source>
        <translation>Liste ya da Deste Aç</translation>
    </message>
    <message>
        <source>My deck</source>
        <translation>Destem</translation>
    </message>
    <message>
        <source>Saved {path}</source>
        <translation>Kaydedildi: {path}</translation>
    </message>
    <message>
        <source>Saved {path}, with only the names of its pictures and sounds.</source>
        <translation>Kaydedildi: {path}. Resim ve seslerin yalnızca adları yazıldı.</translation>
    </message>
</context>
<context>
    <name>DeckAdder</name>
    <message>
        <source>Adding a Deck</source>
        <translation>Deste Ekleniyor</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Okunuyor…</translation>
    </message>
    <message>
        <source>There is already a deck named &quot;{name}&quot;. Replace its cards with these? Games played with it stay as they are.</source>
        <translation>&quot;{name}&quot; adlı bir deste zaten var. Kartları bunlarla değiştirilsin mi? Bu desteyle oynanan oyunlar olduğu gibi kalır.</translation>
    </message>
    <message>
        <source>Keep Both</source>
        <translation>İkisi de Kalsın</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Değiştir</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>ve %n tane daha</numerusform>
        </translation>
    </message>
    <message>
        <source>Added &quot;{name}&quot;. Please note: {notes}.</source>
        <translation>&quot;{name}&quot; eklendi. Aklında olsun: {notes}.</translation>
    </message>
</context>
<context>
    <name>DeckChooser</name>
    <message>
        <source>Your Decks…</source>
        <translation>Destelerin…</translation>
    </message>
    <message>
        <source>&amp;Edit This Deck…</source>
        <translation>Bu Desteyi &amp;Düzenle…</translation>
    </message>
    <message>
        <source>Re&amp;move This Deck…</source>
        <translation>&amp;Bu Desteyi Kaldır…</translation>
    </message>
    <message>
        <source>Deck</source>
        <extracomment>A deck is a set of Memory cards, such as Animals.</extracomment>
        <translation>Deste</translation>
    </message>
</context>
<context>
    <name>DeckEditor</name>
    <message>
        <source>Edit Deck</source>
        <translation>Desteyi Düzenle</translation>
    </message>
    <message>
        <source>New Deck</source>
        <translation>Yeni Deste</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Ad</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Dinle</translation>
    </message>
    <message>
        <source>Remove Sound</source>
        <translation>Sesi Kaldır</translation>
    </message>
    <message>
        <source>Pair each picture with its file&apos;s name</source>
        <translation>Her resmi dosyasının adıyla eşle</translation>
    </message>
    <message>
        <source>Unit…</source>
        <extracomment>A unit is a lesson or chapter of a word list.</extracomment>
        <translation>Ünite…</translation>
    </message>
    <message>
        <source>Put the selected pairs in a part of the deck, such as a chapter</source>
        <translation>Seçili çiftleri destenin bir bölümüne, örneğin bir konuya koy</translation>
    </message>
    <message>
        <source>Type a List…</source>
        <translation>Liste Yaz…</translation>
    </message>
    <message>
        <source>Picture…</source>
        <translation>Resim…</translation>
    </message>
    <message>
        <source>Sound…</source>
        <translation>Ses…</translation>
    </message>
    <message>
        <source>Remove Pair</source>
        <translation>Çifti Kaldır</translation>
    </message>
    <message>
        <source>Swap Sides</source>
        <translation>Yüzleri Değiştir</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Kaydet</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>İptal</translation>
    </message>
    <message>
        <source>Throw away your changes to this deck?</source>
        <translation>Bu destede yaptığın değişiklikler silinsin mi?</translation>
    </message>
    <message>
        <source>Throw Away</source>
        <translation>Değişiklikleri Sil</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Geri Al</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Yinele</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Diğer…</translation>
    </message>
    <message>
        <source>Languages…</source>
        <translation>Diller…</translation>
    </message>
    <message>
        <source>{pairs}. Type, paste from a spreadsheet, or drop a picture or a sound on a cell.</source>
        <translation>{pairs}. Yaz, hesap tablosundan yapıştır ya da bir hücreye resim veya ses bırak.</translation>
    </message>
    <message>
        <source>Sounds ({patterns})</source>
        <translation>Sesler ({patterns})</translation>
    </message>
    <message>
        <source>Choose a Sound</source>
        <translation>Bir Ses Seç</translation>
    </message>
    <message numerus="yes">
        <source>Reading %n file(s)…</source>
        <translation>
            <numerusform>%n dosya okunuyor…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>ve %n tane daha</numerusform>
        </translation>
    </message>
    <message>
        <source>Sound {number}</source>
        <translation>Ses {number}</translation>
    </message>
    <message>
        <source>Pictures ({patterns})</source>
        <translation>Resimler ({patterns})</translation>
    </message>
    <message>
        <source>Pair with Names</source>
        <translation>Adlarıyla Eşle</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>Bir Resim Seç</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) cannot be a pair, and will be left out.</source>
        <translation>
            <numerusform>Çift oluşturamayan %n satır atlanacak.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save Anyway</source>
        <translation>Yine de Kaydet</translation>
    </message>
</context>
<context>
    <name>DecksPage</name>
    <message>
        <source>Decks</source>
        <extracomment>A deck is a set of Memory cards, such as Animals.</extracomment>
        <translation>Desteler</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Ekle…</translation>
    </message>
    <message>
        <source>Pairs</source>
        <extracomment>Pairs of matching cards, not couples.</extracomment>
        <translation>Çiftler</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Kartlar</translation>
    </message>
    <message>
        <source>Hardest Pairs</source>
        <extracomment>The pairs of cards that are missed most often.</extracomment>
        <translation>En Zor Çiftler</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Paylaş…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Kaldır…</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>CSV Olarak Kaydet…</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button: start a game with this deck.</extracomment>
        <translation>Oyna</translation>
    </message>
    <message>
        <source>Play with a Class</source>
        <translation>Sınıfla Oyna</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Yazdır…</translation>
    </message>
    <message>
        <source>Back to the Menu</source>
        <translation>Menüye Dön</translation>
    </message>
    <message>
        <source>Edit a Copy…</source>
        <translation>Kopyasını Düzenle…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Düzenle…</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>İptal</translation>
    </message>
</context>
<context>
    <name>Directions</name>
    <message>
        <source>On this network</source>
        <translation>Bu ağda</translation>
    </message>
    <message>
        <source>Over the internet</source>
        <translation>İnternet üzerinden</translation>
    </message>
    <message>
        <source>Check that both computers are on the same Wi-Fi, and that the host&apos;s firewall allows Card Suite. Or type the address that the host sees.</source>
        <translation>İki bilgisayarın da aynı Wi-Fi ağında olduğunu ve ev sahibinin güvenlik duvarının Card Suite&apos;e izin verdiğini kontrol et. Ya da ev sahibinin gördüğü adresi yaz.</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>A&amp;dres</translation>
    </message>
    <message>
        <source>&amp;Server</source>
        <translation>&amp;Sunucu</translation>
    </message>
    <message>
        <source>Address or Server…</source>
        <translation>Adres veya Sunucu…</translation>
    </message>
</context>
<context>
    <name>EditTable</name>
    <message>
        <source>Pairs</source>
        <extracomment>Pairs of matching cards, not couples.</extracomment>
        <translation>Çiftler</translation>
    </message>
</context>
<context>
    <name>EncodingBox</name>
    <message>
        <source>Western European</source>
        <translation>Batı Avrupa</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Orta Avrupa</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Türkçe</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Baltık</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Kiril</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Yunanca</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>İbranice</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Arapça</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>Vietnamca</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>Tayca</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonca</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Basitleştirilmiş Çince</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Geleneksel Çince</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Korece</translation>
    </message>
    <message>
        <source>Western European (Mac)</source>
        <translation>Batı Avrupa (Mac)</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Dışa Aktar</translation>
    </message>
    <message numerus="yes">
        <source>Exporting %n game(s)…</source>
        <translation>
            <numerusform>%n oyun dışa aktarılıyor…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %n game(s) to {path}.</source>
        <translation>
            <numerusform>%n oyun {path} dosyasına aktarıldı.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n damaged record(s).</source>
        <extracomment>A record is a saved game, not a best score.</extracomment>
        <translation>
            <numerusform>%n bozuk kayıt atlandı.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Faults</name>
    <message>
        <source>Something went wrong ({error}). Your game is kept. Details are in {log}.</source>
        <translation>Bir sorun çıktı ({error}). Oyunun kaybolmadı. Ayrıntılar {log} dosyasında.</translation>
    </message>
    <message>
        <source>Something went wrong ({error}).</source>
        <translation>Bir sorun çıktı ({error}).</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Line {number} reads: {text}</source>
        <translation>{number}. satırda şu yazıyor: {text}</translation>
    </message>
    <message>
        <source>{path} could not be saved: {cause}</source>
        <translation>{path} kaydedilemedi: {cause}</translation>
    </message>
</context>
<context>
    <name>FoldingButtons</name>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
</context>
<context>
    <name>FriendList</name>
    <message>
        <source>Who is hosting?</source>
        <translation>Ev sahibi kim?</translation>
    </message>
    <message>
        <source>Someone new? Type their code.</source>
        <translation>Yeni biri mi? Kodunu yaz.</translation>
    </message>
    <message>
        <source>Join {name}</source>
        <translation>{name} ile oyna</translation>
    </message>
    <message>
        <source>Forget</source>
        <extracomment>Removes a remembered friend.</extracomment>
        <translation>Unut</translation>
    </message>
    <message>
        <source>Forget {name}</source>
        <translation>Unut: {name}</translation>
    </message>
    <message>
        <source>Forget {name}? To play together again, you will need a code.</source>
        <translation>{name} unutulsun mu? Yeniden birlikte oynamak için bir kod gerekecek.</translation>
    </message>
</context>
<context>
    <name>GameEditor</name>
    <message>
        <source>The game&apos;s text</source>
        <translation>Oyunun metni</translation>
    </message>
    <message>
        <source>Table deck, bottom to top</source>
        <extracomment>The pile that lies on the card table.</extracomment>
        <translation>Masa destesi, alttan üste</translation>
    </message>
    <message>
        <source>First player</source>
        <translation>Birinci oyuncu</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>İkinci oyuncu</translation>
    </message>
    <message>
        <source>Cards in the table deck, and in each player&apos;s deck</source>
        <translation>Masadaki kart sayısı, kişi başı kart sayısı</translation>
    </message>
    <message>
        <source>Line {line}: {cause}</source>
        <translation>{line}. satır: {cause}</translation>
    </message>
</context>
<context>
    <name>GamesTab</name>
    <message>
        <source>Finished games</source>
        <translation>Biten oyunlar</translation>
    </message>
    <message>
        <source>Finished</source>
        <extracomment>When the game ended: a column of dates.</extracomment>
        <translation>Bitiş</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Oyun</translation>
    </message>
    <message>
        <source>Players and scores</source>
        <translation>Oyuncular ve puanlar</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Sonuç</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>How long the game took.</extracomment>
        <translation>Süre</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Seçenekler</translation>
    </message>
    <message>
        <source>Replay This Deal</source>
        <extracomment>The same cards in the same places, with no new shuffle.</extracomment>
        <translation>Aynı Dizilişle Oyna</translation>
    </message>
    <message>
        <source>Finish a game, and it will show here.</source>
        <translation>Bitirdiğin oyunlar burada görünecek.</translation>
    </message>
    <message>
        <source>Review game</source>
        <extracomment>A button: go through the finished game again, turn by turn.</extracomment>
        <translation>Oyunu İncele</translation>
    </message>
    <message>
        <source>Delete Game…</source>
        <translation>Oyunu Sil…</translation>
    </message>
    <message>
        <source>Delete this game from the history? This cannot be undone.</source>
        <translation>Bu oyun geçmişten silinsin mi? Bu işlem geri alınamaz.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Sil</translation>
    </message>
</context>
<context>
    <name>GatheringScreen</name>
    <message>
        <source>Try Again</source>
        <translation>Yeniden Dene</translation>
    </message>
    <message>
        <source>This computer&apos;s address</source>
        <translation>Bu bilgisayarın adresi</translation>
    </message>
    <message>
        <source>Another Class</source>
        <translation>Başka Sınıf</translation>
    </message>
    <message>
        <source>Reports…</source>
        <translation>Raporlar…</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>A button: begin the game.</extracomment>
        <translation>Başla</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n öğrenci</numerusform>
        </translation>
    </message>
    <message>
        <source>Play with a Class</source>
        <translation>Sınıfla Oyna</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>Sınıfın adı</translation>
    </message>
    <message>
        <source>Nobody arriving? Every device must be on the same Wi-Fi, and not on mobile data. Guest and school networks often keep devices apart, and so does a VPN. This computer&apos;s firewall must allow Card Suite.</source>
        <translation>Kimse gelmiyor mu? Bütün cihazlar mobil veride değil, aynı Wi-Fi’de olmalı. Misafir ve okul ağları çoğu zaman cihazları birbirinden ayırır; VPN de öyle. Bu bilgisayarın güvenlik duvarı Card Suite’e izin vermeli.</translation>
    </message>
</context>
<context>
    <name>GridModel</name>
    <message>
        <source>Row {row}, column {column}: {contents}</source>
        <translation>Satır {row}, sütun {column}: {contents}</translation>
    </message>
    <message>
        <source>empty</source>
        <comment>a cell</comment>
        <translation>boş</translation>
    </message>
    <message>
        <source>Why it is left out</source>
        <translation>Neden</translation>
    </message>
    <message>
        <source>{0}: Back</source>
        <extracomment>Back and Front are the two cards of a pair, as on a flash card.</extracomment>
        <translation>{0}: Arka yüz</translation>
    </message>
    <message>
        <source>{0}: Front</source>
        <translation>{0}: Ön yüz</translation>
    </message>
    <message>
        <source>{0}: Both cards</source>
        <translation>{0}: İki kart da</translation>
    </message>
</context>
<context>
    <name>HardestTab</name>
    <message>
        <source>Player</source>
        <translation>Oyuncu</translation>
    </message>
    <message>
        <source>Practise These</source>
        <translation>Bunları Çalış</translation>
    </message>
    <message>
        <source>Hardest pairs</source>
        <extracomment>The pairs of cards that are missed most often.</extracomment>
        <translation>En zor çiftler</translation>
    </message>
    <message>
        <source>Missed</source>
        <extracomment>A pair that the player had seen, and failed to take.</extracomment>
        <translation>Kaçırılan</translation>
    </message>
    <message>
        <source>Looking through the games…</source>
        <translation>Oyunlar inceleniyor…</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Herkes</translation>
    </message>
    <message>
        <source>Play with this deck, and the pairs that slip away will show here.</source>
        <translation>Bu desteyle oyna; aklından kaçan çiftler burada görünecek.</translation>
    </message>
    <message numerus="yes">
        <source>in {missed} of %n game(s)</source>
        <translation>
            <numerusform>%n oyunun {missed} tanesinde</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HelpingHandDialog</name>
    <message>
        <source>Helping hand</source>
        <extracomment>Help for a weaker player, not a hand of cards.</extracomment>
        <translation>Yardım eli</translation>
    </message>
    <message>
        <source>The class may be watching, so the name shows as dots. Its first letters are enough.</source>
        <translation>Sınıf izliyor olabilir, bu yüzden ad nokta olarak görünür. İlk harfleri yeter.</translation>
    </message>
    <message>
        <source>Pupil&apos;s name</source>
        <translation>Öğrencinin adı</translation>
    </message>
    <message>
        <source>Pupils with the helping hand: {pupils}</source>
        <translation>Yardım eli olanlar: {pupils}</translation>
    </message>
    <message>
        <source>Show who has it</source>
        <translation>Kimde olduğunu göster</translation>
    </message>
    <message>
        <source>Give</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Take Away</source>
        <translation>Geri Al</translation>
    </message>
    <message>
        <source>No pupil&apos;s name begins like that.</source>
        <translation>Böyle başlayan bir ad yok.</translation>
    </message>
    <message>
        <source>Several names begin like that. Type more of it.</source>
        <translation>Birkaç ad böyle başlıyor. Daha fazlasını yaz.</translation>
    </message>
</context>
<context>
    <name>InstructionsDialog</name>
    <message>
        <source>Instructions</source>
        <translation>Kılavuz</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Konular</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>A QR code that leads to this game</source>
        <translation>Bu oyuna götüren bir QR kodu</translation>
    </message>
    <message>
        <source>Number: {number}</source>
        <translation>Numara: {number}</translation>
    </message>
    <message>
        <source>The door is closed.</source>
        <translation>Kapı kapalı.</translation>
    </message>
    <message>
        <source>Scan the QR code, or open this address:</source>
        <translation>QR kodunu tara ya da şu adresi aç:</translation>
    </message>
    <message>
        <source>Making a code…</source>
        <translation>Kod hazırlanıyor…</translation>
    </message>
</context>
<context>
    <name>InviteSheet</name>
    <message>
        <source>Try Again</source>
        <translation>Yeniden Dene</translation>
    </message>
    <message>
        <source>This computer&apos;s address</source>
        <translation>Bu bilgisayarın adresi</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>İptal</translation>
    </message>
    <message>
        <source>The server says: {notice}</source>
        <translation>Sunucunun iletisi: {notice}</translation>
    </message>
    <message>
        <source>In Card Suite, each friend chooses Join a Friend and taps your picture.</source>
        <translation>Card Suite’te her arkadaşın Arkadaşına Katıl seçeneğini seçip senin resmine dokunur.</translation>
    </message>
    <message>
        <source>In Card Suite on a computer, each friend chooses Join a Friend and types their code.</source>
        <translation>Bilgisayardaki Card Suite’te her arkadaşın Arkadaşına Katıl seçeneğini seçip kodunu yazar.</translation>
    </message>
    <message>
        <source>Nobody arriving? Every device must be on the same Wi-Fi, and not on mobile data. Guest and school networks often keep devices apart, and so does a VPN. This computer&apos;s firewall must allow Card Suite.</source>
        <translation>Kimse gelmiyor mu? Bütün cihazlar mobil veride değil, aynı Wi-Fi’de olmalı. Misafir ve okul ağları çoğu zaman cihazları birbirinden ayırır; VPN de öyle. Bu bilgisayarın güvenlik duvarı Card Suite’e izin vermeli.</translation>
    </message>
    <message>
        <source>Nobody arriving? Some school and office networks block the server. If you have set a server of your own in Settings, your friends need it too.</source>
        <translation>Kimse gelmiyor mu? Bazı okul ve iş yeri ağları sunucuyu engeller. Ayarlar’da kendi sunucunu belirlediysen arkadaşlarının da onu girmesi gerekir.</translation>
    </message>
</context>
<context>
    <name>JoinPage</name>
    <message>
        <source>Join a Friend</source>
        <translation>Arkadaşına Katıl</translation>
    </message>
    <message>
        <source>Ask your friend for it</source>
        <translation>Arkadaşından iste</translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation>&amp;Adın</translation>
    </message>
    <message>
        <source>&amp;Code</source>
        <translation>&amp;Kod</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Katıl</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>İptal</translation>
    </message>
    <message>
        <source>The server says: {notice}</source>
        <translation>Sunucunun iletisi: {notice}</translation>
    </message>
    <message>
        <source>Waiting for the host. On their computer, they choose Continue too.</source>
        <translation>Ev sahibi bekleniyor. O da kendi bilgisayarında &quot;Devam Et&quot;i seçmeli.</translation>
    </message>
    <message>
        <source>Waiting for {name} to start a game and pick you as a player.</source>
        <translation>{name} bir oyun başlatıp seni oyuncu olarak seçene kadar bekleniyor.</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>Masaya bağlanılıyor…</translation>
    </message>
    <message>
        <source>You are in. The game of {game} starts when everyone has joined.</source>
        <translation>Masadasın. Herkes katılınca {game} oyunu başlayacak.</translation>
    </message>
</context>
<context>
    <name>JourneyPage</name>
    <message>
        <source>Map</source>
        <extracomment>The journey&apos;s map.</extracomment>
        <translation>Harita</translation>
    </message>
    <message>
        <source>Album</source>
        <comment>of stickers</comment>
        <translation>Albüm</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Takvim</translation>
    </message>
    <message>
        <source>Helping hand</source>
        <extracomment>Help for a weaker player, not a hand of cards.</extracomment>
        <translation>Yardım eli</translation>
    </message>
    <message>
        <source>Add a Player</source>
        <translation>Oyuncu Ekle</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>{name}&apos;s journey</source>
        <translation>Yolculuk: {name}</translation>
    </message>
    <message>
        <source>Everyone has a journey of their own. Who is starting one?</source>
        <translation>Herkesin kendi yolculuğu var. Kim başlıyor?</translation>
    </message>
</context>
<context>
    <name>LanguagesDialog</name>
    <message>
        <source>Languages</source>
        <translation>Diller</translation>
    </message>
    <message>
        <source>Language of &amp;fronts</source>
        <translation>Ö&amp;n yüzlerin dili</translation>
    </message>
    <message>
        <source>Language of &amp;backs</source>
        <translation>Ar&amp;ka yüzlerin dili</translation>
    </message>
    <message>
        <source>The cards are read aloud in these languages.</source>
        <translation>Kartlar bu dillerde sesli okunur.</translation>
    </message>
    <message>
        <source>Set Languages</source>
        <translation>Uygula</translation>
    </message>
    <message>
        <source>Same as this computer</source>
        <translation>Bu bilgisayarla aynı</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>My class</source>
        <translation>Sınıfım</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>buddy</source>
        <extracomment>A computer opponent&apos;s level, also used as its name.</extracomment>
        <translation>dost</translation>
    </message>
    <message>
        <source>beginner</source>
        <translation>acemi</translation>
    </message>
    <message>
        <source>casual</source>
        <extracomment>A computer opponent&apos;s level, also used as its name.</extracomment>
        <translation>amatör</translation>
    </message>
    <message>
        <source>sharp</source>
        <extracomment>A computer opponent&apos;s level, also used as its name.</extracomment>
        <translation>zeki</translation>
    </message>
    <message>
        <source>master</source>
        <translation>usta</translation>
    </message>
    <message>
        <source>easy</source>
        <translation>kolay</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>orta</translation>
    </message>
    <message>
        <source>perfect</source>
        <translation>kusursuz</translation>
    </message>
</context>
<context>
    <name>ListDialog</name>
    <message>
        <source>Add a Word List</source>
        <translation>Kelime Listesi Ekle</translation>
    </message>
    <message>
        <source>The list</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Paste or type one pair a line:
cat, kedi
dog, köpek</source>
        <translation>Her satıra bir çift yapıştır ya da yaz:
cat, kedi
dog, köpek</translation>
    </message>
    <message>
        <source>The list&apos;s cells</source>
        <translation>Listenin hücreleri</translation>
    </message>
    <message>
        <source>Add Deck</source>
        <translation>Desteyi Ekle</translation>
    </message>
    <message>
        <source>Add Pairs</source>
        <translation>Çiftleri Ekle</translation>
    </message>
    <message>
        <source>Deck &amp;name</source>
        <translation>&amp;Deste adı</translation>
    </message>
    <message>
        <source>&amp;Sheet</source>
        <extracomment>A sheet of a spreadsheet.</extracomment>
        <translation>&amp;Sayfa</translation>
    </message>
    <message>
        <source>&amp;Separator</source>
        <translation>A&amp;yırıcı</translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>&amp;Kodlama</translation>
    </message>
    <message>
        <source>&amp;Front column</source>
        <extracomment>The first card of a pair, as on a flash card.</extracomment>
        <translation>Ö&amp;n yüz sütunu</translation>
    </message>
    <message>
        <source>&amp;Back column</source>
        <extracomment>The second card of a pair, not the patterned side or a way back.</extracomment>
        <translation>&amp;Arka yüz sütunu</translation>
    </message>
    <message>
        <source>The first row is a &amp;header</source>
        <translation>İlk satır &amp;başlık</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Okunuyor…</translation>
    </message>
    <message numerus="yes">
        <source>Show &amp;only the %n row(s) left out</source>
        <translation>
            <numerusform>Yalnızca a&amp;tlanan %n satırı göster</numerusform>
        </translation>
    </message>
    <message>
        <source>Read {pairs}.</source>
        <translation>{pairs} okundu.</translation>
    </message>
    <message>
        <source>Double-click a cell to correct it.</source>
        <translation>Düzeltmek istediğin hücreye çift tıkla.</translation>
    </message>
    <message numerus="yes">
        <source>%n column(s) not used.</source>
        <translation>
            <numerusform>%n sütun kullanılmadı.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Lists</name>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>, </translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>There is no game to continue. Choose one to start.</source>
        <translation>Devam edilecek oyun yok. Başlamak için bir oyun seç.</translation>
    </message>
    <message>
        <source>This game&apos;s record is damaged or gone, so it cannot be opened.</source>
        <extracomment>A record is a saved game, not a best score.</extracomment>
        <translation>Bu oyunun kaydı bozuk ya da kayıp, bu yüzden açılamıyor.</translation>
    </message>
    <message>
        <source>Your latest games or changes could not be saved in {folder}, and will be lost if you close now. While the window is open, Card Suite keeps trying to save them.</source>
        <translation>Son oyunların ya da değişikliklerin {folder} klasörüne kaydedilemedi; şimdi kapatırsan kaybolacaklar. Pencere açık kaldıkça Card Suite bunları kaydetmeyi denemeye devam eder.</translation>
    </message>
    <message>
        <source>Close Anyway</source>
        <translation>Yine de Kapat</translation>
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
        <translation>Bu ağda</translation>
    </message>
    <message>
        <source>Over the internet</source>
        <translation>İnternet üzerinden</translation>
    </message>
</context>
<context>
    <name>Memory</name>
    <message>
        <source>A new best!</source>
        <translation>Yeni rekor!</translation>
    </message>
    <message>
        <source>Not a single lapse. Wonderful!</source>
        <translation>Tek bir dalgınlık bile yok. Harika!</translation>
    </message>
    <message>
        <source>You found every pair. Well done!</source>
        <translation>Bütün çiftleri buldun. Tebrikler!</translation>
    </message>
    <message numerus="yes">
        <source>The target is %n turn(s): one for each pair.</source>
        <extracomment>The number of turns to aim for.</extracomment>
        <translation>
            <numerusform>Hedef %n hamle: her çift için bir hamle.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The target is %n turn(s): about what a perfect memory needs.</source>
        <extracomment>The number of turns to aim for.</extracomment>
        <translation>
            <numerusform>Hedef %n hamle: kusursuz bir hafızaya aşağı yukarı bu kadarı gerekir.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have played on %n day(s).</source>
        <translation>
            <numerusform>Şimdiye kadar %n gün oynadın.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} did not get a turn this time.</source>
        <translation>{name} bu kez oynama fırsatı bulamadı.</translation>
    </message>
    <message numerus="yes">
        <source>{name} remembered %n pair(s), and let none slip.</source>
        <translation>
            <numerusform>{name} %n çifti hatırladı, hiçbirini kaçırmadı.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} found %n pair(s). Well played!</source>
        <translation>
            <numerusform>{name} %n çift buldu. Güzel oyun!</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} let no match slip: the cards just fell the other way.</source>
        <extracomment>A match is two cards that belong together, not a contest.</extracomment>
        <translation>{name} hiçbir eşleşmeyi kaçırmadı; yalnızca şansı yaver gitmedi.</translation>
    </message>
    <message>
        <source>Good try, {name}!</source>
        <translation>İyi denemeydi, {name}!</translation>
    </message>
    <message>
        <source>row {row}, column {column}</source>
        <translation>satır {row}, sütun {column}</translation>
    </message>
    <message numerus="yes">
        <source>%n in a row!</source>
        <extracomment>One after another, not a row of the board.</extracomment>
        <translation>
            <numerusform>Üst üste %n!</numerusform>
        </translation>
    </message>
    <message>
        <source>{pairs} · {turns}</source>
        <translation>{pairs} · {turns}</translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <extracomment>A deal is one fixed layout of the cards, not a bargain.</extracomment>
        <translation>Dağıtım {number}</translation>
    </message>
    <message>
        <source>Shuffled in secret</source>
        <translation>Gizlice karıştırıldı</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <extracomment>A deal is one fixed layout of the cards, not a bargain.</extracomment>
        <translation>Günün oyunu</translation>
    </message>
    <message numerus="yes">
        <source>This deck has only %n pair(s), so the board is smaller.</source>
        <translation>
            <numerusform>Bu destede yalnızca %n çift olduğu için masada daha az kart var.</numerusform>
        </translation>
    </message>
    <message>
        <source>{names} found the most.</source>
        <translation>En çok çifti {names} buldu.</translation>
    </message>
    <message>
        <source>Games won: {score}</source>
        <translation>Kazanılan oyunlar: {score}</translation>
    </message>
    <message>
        <source>See the Album</source>
        <translation>Albüme Bak</translation>
    </message>
    <message>
        <source>On with the Journey</source>
        <translation>Yolculuğa Devam</translation>
    </message>
    <message>
        <source>See the Calendar</source>
        <translation>Takvime Bak</translation>
    </message>
    <message>
        <source>Pairs</source>
        <extracomment>Pairs of matching cards, not couples.</extracomment>
        <translation>Çift</translation>
    </message>
    <message>
        <source>Turns</source>
        <extracomment>A turn is one player&apos;s go, not a round of a class.</extracomment>
        <translation>Hamle</translation>
    </message>
    <message>
        <source>Recalled</source>
        <extracomment>Pairs that were found from memory.</extracomment>
        <translation>Hatırlanan</translation>
    </message>
    <message>
        <source>Lucky</source>
        <translation>Şans eseri</translation>
    </message>
    <message>
        <source>Other pairs</source>
        <translation>Diğer çiftler</translation>
    </message>
    <message>
        <source>Lapses</source>
        <extracomment>A lapse is forgetting a card that had been shown. Keep it kind.</extracomment>
        <translation>Dalgınlık</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>En uzun seri</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>İpucu</translation>
    </message>
    <message>
        <source>Recalled: you remembered where the partner was. Lucky: you found it by chance. A lapse: a match had been shown, but slipped away. Everybody has those!</source>
        <extracomment>A match is two cards that belong together, not a contest.</extracomment>
        <translation>Hatırlanan: eşinin yerini hatırladın. Şans eseri: tesadüfen buldun. Dalgınlık: eşleşen kartlar görülmüştü ama aklından kaçtı. Herkesin başına gelir!</translation>
    </message>
    <message>
        <source>Other pairs were the last two cards, or were found with help.</source>
        <translation>Diğer çiftler, son kalan iki kart ya da yardımla bulunanlardır.</translation>
    </message>
    <message numerus="yes">
        <source>The game took %n second(s).</source>
        <translation>
            <numerusform>Oyun %n saniye sürdü.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The game took about %n minute(s).</source>
        <translation>
            <numerusform>Oyun yaklaşık %n dakika sürdü.</numerusform>
        </translation>
    </message>
    <message>
        <source>Wrong pairs</source>
        <translation>Yanlış çiftler</translation>
    </message>
    <message>
        <source>Both cards of a wrong pair go to Hardest Pairs.</source>
        <translation>Yanlış bir çiftin iki kartı da En Zor Çiftler&apos;e girer.</translation>
    </message>
    <message>
        <source>Take a good look, and remember where they are!</source>
        <translation>İyice bak ve yerlerini aklında tut!</translation>
    </message>
    <message>
        <source>A helping hand: try {places}.</source>
        <translation>Yardım eli şurayı gösteriyor: {places}.</translation>
    </message>
    <message>
        <source>{name} is choosing…</source>
        <translation>{name} seçiyor…</translation>
    </message>
    <message>
        <source>Now find its partner.</source>
        <extracomment>A card&apos;s partner is the other card of its pair.</extracomment>
        <translation>Şimdi eşini bul.</translation>
    </message>
    <message>
        <source>Choose a card.</source>
        <translation>Bir kart seç.</translation>
    </message>
    <message>
        <source>Turn over a card.</source>
        <extracomment>Turn over means put face up.</extracomment>
        <translation>Bir kart aç.</translation>
    </message>
    <message>
        <source>A match!</source>
        <extracomment>A match is two cards that belong together, not a contest.</extracomment>
        <translation>Eşleşti!</translation>
    </message>
    <message>
        <source>number {number}</source>
        <translation>{number} numara</translation>
    </message>
    <message>
        <source>No match, on purpose.</source>
        <translation>Eşleşmedi, bilerek.</translation>
    </message>
    <message>
        <source>No match.</source>
        <translation>Eşleşmedi.</translation>
    </message>
    <message>
        <source>{name} goes again.</source>
        <translation>{name} bir daha oynuyor.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left</source>
        <translation>
            <numerusform>%n kart kaldı</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All pairs found in %n turn(s)</source>
        <translation>
            <numerusform>Bütün çiftler %n hamlede bulundu</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to go on.</source>
        <translation>Devam etmek için tıkla.</translation>
    </message>
    <message>
        <source>{name} turned a known card, to show nothing new. Click to go on.</source>
        <translation>{name} yeni kart göstermemek için bilinen bir kartı açtı. Devam etmek için tıkla.</translation>
    </message>
    <message>
        <source>{name} turned a known card on purpose, to show you nothing new.</source>
        <translation>{name} sana yeni kart göstermemek için özellikle bilinen bir kartı açtı.</translation>
    </message>
    <message>
        <source>No match. Click or press Space to go on.</source>
        <translation>Eşleşmedi. Devam etmek için tıkla ya da Boşluk tuşuna bas.</translation>
    </message>
    <message>
        <source>Those two do not belong together.</source>
        <translation>Bu ikisi birbirinin eşi değil.</translation>
    </message>
    <message>
        <source>No match this time. Remember where they are!</source>
        <translation>Bu kez eşleşmedi. Yerlerini aklında tut!</translation>
    </message>
    <message>
        <source>Its partner is at {0}.</source>
        <translation>Eşi şurada: {0}.</translation>
    </message>
    <message>
        <source>You have seen this card&apos;s partner. Ask again to see where.</source>
        <translation>Bu kartın eşini görmüştün. Yerini görmek için bir daha sor.</translation>
    </message>
    <message>
        <source>This card&apos;s partner has not been shown yet.</source>
        <translation>Bu kartın eşi henüz açılmadı.</translation>
    </message>
    <message>
        <source>There is a pair at {0} and {1}.</source>
        <translation>Şurada bir çift var: {0} ve {1}.</translation>
    </message>
    <message>
        <source>You have seen both cards of a pair. Ask again to see where.</source>
        <translation>Bir çiftin iki kartını da görmüştün. Yerlerini görmek için bir daha sor.</translation>
    </message>
    <message>
        <source>No whole pair has been shown yet. Try a new card.</source>
        <translation>Henüz iki kartı da görülen bir çift yok. Yeni bir kart dene.</translation>
    </message>
</context>
<context>
    <name>MemoryBoard</name>
    <message>
        <source>Cards</source>
        <extracomment>Playing cards, not maps or tickets.</extracomment>
        <translation>Kartlar</translation>
    </message>
    <message>
        <source>face down</source>
        <translation>kapalı</translation>
    </message>
    <message>
        <source>taken by {name}</source>
        <translation>{name} aldı</translation>
    </message>
    <message>
        <source>{card}, selected</source>
        <translation>{card}, seçili</translation>
    </message>
</context>
<context>
    <name>MemoryForm</name>
    <message>
        <source>Little ones</source>
        <translation>Minikler</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Kolay</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Zor</translation>
    </message>
    <message>
        <source>Your own size</source>
        <translation>Kendi büyüklüğün</translation>
    </message>
    <message>
        <source>random</source>
        <translation>rastgele</translation>
    </message>
    <message>
        <source>no peek</source>
        <translation>yok</translation>
    </message>
    <message>
        <source>the same picture</source>
        <translation>aynı resim</translation>
    </message>
    <message>
        <source>its word: {language}</source>
        <translation>kelimesi: {language}</translation>
    </message>
    <message>
        <source>One pair a turn</source>
        <extracomment>A turn is one player&apos;s go, not a round of a class.</extracomment>
        <translation>Her hamlede bir çift</translation>
    </message>
    <message>
        <source>All cards face up</source>
        <translation>Bütün kartlar açık</translation>
    </message>
    <message>
        <source>Allow hints</source>
        <translation>İpuçlarına izin ver</translation>
    </message>
    <message>
        <source>Speak the cards</source>
        <translation>Kartları sesli oku</translation>
    </message>
    <message>
        <source>&amp;Pairs</source>
        <extracomment>Pairs of matching cards, not couples.</extracomment>
        <translation>Çi&amp;ft sayısı</translation>
    </message>
    <message>
        <source>&amp;Deal number</source>
        <extracomment>A deal is one fixed layout of the cards, not a bargain.</extracomment>
        <translation>&amp;Dağıtım numarası</translation>
    </message>
    <message>
        <source>A picture matches</source>
        <translation>Resmin eşi</translation>
    </message>
    <message>
        <source>Time to look at a &amp;wrong pair</source>
        <translation>&amp;Eşleşmeyen kartlara bakma süresi</translation>
    </message>
    <message>
        <source>A pee&amp;k at the start</source>
        <extracomment>A peek shows every card for a few seconds.</extracomment>
        <translation>&amp;Başta göz atma</translation>
    </message>
</context>
<context>
    <name>MemoryProgress</name>
    <message>
        <source>Best solo games</source>
        <translation>En iyi tek kişilik oyunlar</translation>
    </message>
    <message>
        <source>Pairs</source>
        <extracomment>Pairs of matching cards, not couples.</extracomment>
        <translation>Çift</translation>
    </message>
    <message>
        <source>Turns</source>
        <extracomment>A turn is one player&apos;s go, not a round of a class.</extracomment>
        <translation>Hamle</translation>
    </message>
    <message>
        <source>Target</source>
        <extracomment>The number of turns to aim for.</extracomment>
        <translation>Hedef</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>How long the game took.</extracomment>
        <translation>Süre</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>İpucu</translation>
    </message>
    <message>
        <source>Play Memory alone to set a best game.</source>
        <translation>Rekor kırmak için tek başına Hafıza oyna.</translation>
    </message>
    <message>
        <source>{name}: pairs remembered</source>
        <extracomment>The share of pairs, once seen, that the player then took.</extracomment>
        <translation>{name}: hatırlama oranı</translation>
    </message>
    <message>
        <source>Pairs remembered</source>
        <extracomment>The share of pairs, once seen, that the player then took.</extracomment>
        <translation>Hatırlama oranı</translation>
    </message>
    <message>
        <source>with hints</source>
        <translation>ipucuyla</translation>
    </message>
</context>
<context>
    <name>MemoryReview</name>
    <message>
        <source>Next turn</source>
        <extracomment>A turn is one player&apos;s go, not a round of a class.</extracomment>
        <translation>Sonraki hamle</translation>
    </message>
    <message>
        <source>Next Lapse</source>
        <extracomment>A lapse is forgetting a card that had been shown. Keep it kind.</extracomment>
        <translation>Sonraki Dalgınlık</translation>
    </message>
    <message>
        <source>First turn</source>
        <translation>İlk hamle</translation>
    </message>
    <message>
        <source>Previous turn</source>
        <translation>Önceki hamle</translation>
    </message>
    <message>
        <source>Last turn</source>
        <translation>Son hamle</translation>
    </message>
    <message>
        <source>Back to the Result</source>
        <translation>Sonuca Dön</translation>
    </message>
    <message>
        <source>Turn {number} of {total}: {name}</source>
        <translation>Hamle {number} / {total}: {name}</translation>
    </message>
    <message>
        <source>{0} and {1}. {2}</source>
        <translation>{0} ve {1}. {2}</translation>
    </message>
    <message>
        <source>Recalled: the second card had been seen, and was remembered.</source>
        <translation>Hatırlanan: ikinci kart daha önce görülmüştü ve akılda kaldı.</translation>
    </message>
    <message>
        <source>Found with a hint or the helping hand.</source>
        <translation>İpucuyla ya da yardım eliyle bulundu.</translation>
    </message>
    <message>
        <source>Forced: only one new card was left, so it had to be the partner.</source>
        <translation>Tek seçenek: görülmemiş tek kart kalmıştı, eşi ancak o olabilirdi.</translation>
    </message>
    <message>
        <source>Lucky: the second card had never been seen.</source>
        <translation>Şans eseri: ikinci kart daha önce hiç görülmemişti.</translation>
    </message>
    <message>
        <source>A lapse: {card} came first, and its partner was seen {turns[0]}, at {places[0]}.</source>
        <translation>Dalgınlık: önce {card} açıldı; eşi {turns[0]} görülmüştü ({places[0]}).</translation>
    </message>
    <message>
        <source>A lapse: a whole pair had been seen, {turns[0]} at {places[0]}, and {turns[1]} at {places[1]}.</source>
        <translation>Dalgınlık: bir çiftin iki kartı da görülmüştü; biri {turns[0]} ({places[0]}), diğeri {turns[1]} ({places[1]}).</translation>
    </message>
    <message>
        <source>A repeat: both cards had been seen before.</source>
        <translation>Tekrar: iki kart da daha önce görülmüştü.</translation>
    </message>
    <message>
        <source>A fair miss: nobody could have known where the partner was.</source>
        <translation>Şanssızlık: eşinin yerini kimse bilemezdi.</translation>
    </message>
    <message>
        <source>A wrong pair: the partner of {card} is at {places[0]}.</source>
        <translation>Yanlış çift: {card} kartının eşi şurada: {places[0]}.</translation>
    </message>
    <message>
        <source>A right pair.</source>
        <translation>Doğru çift.</translation>
    </message>
    <message>
        <source>on turn {number}</source>
        <translation>{number}. hamlede</translation>
    </message>
    <message>
        <source>in the peek</source>
        <translation>göz atarken</translation>
    </message>
</context>
<context>
    <name>MenuBar</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Oyun</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Yeni Oyun</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Aç…</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>İ&amp;statistikler</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>Aya&amp;rlar…</translation>
    </message>
    <message>
        <source>Back to the &amp;Menu</source>
        <translation>&amp;Menüye Dön</translation>
    </message>
    <message>
        <source>E&amp;xit</source>
        <translation>&amp;Uygulamayı Kapat</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Görünüm</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Tam Ekran</translation>
    </message>
    <message>
        <source>&amp;Larger Text</source>
        <translation>Yazıyı &amp;Büyüt</translation>
    </message>
    <message>
        <source>&amp;Smaller Text</source>
        <translation>Yazıyı &amp;Küçült</translation>
    </message>
    <message>
        <source>&amp;Normal Text Size</source>
        <translation>&amp;Normal Yazı</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Sesi Kapat</translation>
    </message>
    <message>
        <source>Screen &amp;Reader</source>
        <translation>&amp;Ekran Okuyucu</translation>
    </message>
    <message>
        <source>&amp;Repeat the Last Turn</source>
        <translation>Son Hamleyi &amp;Yinele</translation>
    </message>
    <message>
        <source>Say the &amp;Score</source>
        <translation>&amp;Skoru Söyle</translation>
    </message>
    <message>
        <source>Say What Is &amp;Left</source>
        <translation>&amp;Kalanları Söyle</translation>
    </message>
    <message>
        <source>&amp;Detect a Screen Reader</source>
        <translation>Ekran Okuyucuyu &amp;Algıla</translation>
    </message>
    <message>
        <source>I &amp;Use a Screen Reader</source>
        <translation>&amp;Ekran Okuyucu Kullanıyorum</translation>
    </message>
    <message>
        <source>I Use &amp;No Screen Reader</source>
        <translation>Ekran Okuyucu Kullan&amp;mıyorum</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Yardım</translation>
    </message>
    <message>
        <source>&amp;Instructions</source>
        <translation>&amp;Kılavuz</translation>
    </message>
    <message>
        <source>&amp;About Card Suite</source>
        <translation>Card Suite &amp;Hakkında</translation>
    </message>
    <message>
        <source>Open a Deck, a List or a Game</source>
        <translation>Deste, Liste veya Oyun Aç</translation>
    </message>
</context>
<context>
    <name>MenuPage</name>
    <message>
        <source>One game of Memory, the same for everyone. Earn three stars!</source>
        <translation>Herkes için aynı Hafıza oyunu. Üç yıldızı topla!</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <extracomment>A deal is one fixed layout of the cards, not a bargain.</extracomment>
        <translation>Günün oyunu</translation>
    </message>
    <message>
        <source>Travel from board to board, and fill your album with stickers.</source>
        <translation>Duraktan durağa git, albümünü çıkartmalarla doldur.</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>Yolculuk</translation>
    </message>
    <message>
        <source>Play with a friend who has a game open on another computer.</source>
        <translation>Başka bir bilgisayarda oyun açan arkadaşınla oyna.</translation>
    </message>
    <message>
        <source>Join a Friend</source>
        <translation>Arkadaşına Katıl</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Devam Et</translation>
    </message>
    <message>
        <source>Saved Games…</source>
        <translation>Kayıtlı Oyunlar…</translation>
    </message>
    <message>
        <source>Card Suite</source>
        <translation>Card Suite</translation>
    </message>
    <message>
        <source>Pull up a chair and choose a game.</source>
        <translation>Bir sandalye çek, bir oyun seç.</translation>
    </message>
    <message>
        <source>Decks</source>
        <extracomment>A deck is a set of Memory cards, such as Animals.</extracomment>
        <translation>Desteler</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>İstatistikler</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ayarlar</translation>
    </message>
    <message>
        <source>{game} with {players}, {when}</source>
        <translation>{game}: {players}, {when}</translation>
    </message>
</context>
<context>
    <name>Middle</name>
    <message>
        <source>card {number} of {total}</source>
        <translation>kart {number} / {total}</translation>
    </message>
    <message>
        <source>true: it lands</source>
        <extracomment>Lands means that the card is put on the other player&apos;s pile.</extracomment>
        <translation>doğru: desteye</translation>
    </message>
    <message>
        <source>false: to the bin</source>
        <translation>yanlış: ıskartaya</translation>
    </message>
</context>
<context>
    <name>NameDialog</name>
    <message>
        <source>New name</source>
        <translation>Yeni ad</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Adını Değiştir</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Nobody</source>
        <translation>Hiç kimse</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Konuk</translation>
    </message>
    <message>
        <source>Former player</source>
        <translation>Eski oyuncu</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Oyuncu</translation>
    </message>
</context>
<context>
    <name>NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Kapat</translation>
    </message>
</context>
<context>
    <name>NumberEntry</name>
    <message>
        <source>There is no card {number}.</source>
        <translation>{number} numaralı kart yok.</translation>
    </message>
    <message>
        <source>Card {number} has been taken.</source>
        <translation>{number} numaralı kart alındı.</translation>
    </message>
    <message>
        <source>Card {number} is already chosen.</source>
        <translation>{number} numaralı kart zaten seçili.</translation>
    </message>
    <message>
        <source>Wait, then type {number} again.</source>
        <translation>Bekle, sonra yeniden {number} yaz.</translation>
    </message>
    <message>
        <source>{number} – press Enter</source>
        <translation>{number} – Enter&apos;a bas</translation>
    </message>
</context>
<context>
    <name>PaceBox</name>
    <message>
        <source>until I click</source>
        <translation>ben tıklayana kadar</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>How to Play</source>
        <translation>Nasıl Oynanır</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>Leaves the game for the menu. The program stays open.</extracomment>
        <translation>Çık</translation>
    </message>
</context>
<context>
    <name>PairsDialog</name>
    <message>
        <source>{0} and {1}</source>
        <translation>{0} ve {1}</translation>
    </message>
    <message>
        <source>Missed</source>
        <extracomment>A pair that the player had seen, and failed to take.</extracomment>
        <translation>Kaçırılan</translation>
    </message>
    <message>
        <source>{pair}: missed</source>
        <translation>{pair}: kaçırıldı</translation>
    </message>
</context>
<context>
    <name>Pile</name>
    <message>
        <source>Click to list all the cards</source>
        <translation>Bütün kartları listelemek için tıkla</translation>
    </message>
    <message>
        <source>{pile}: {cards}</source>
        <translation>{pile}: {cards}</translation>
    </message>
    <message>
        <source>From the top</source>
        <translation>Üstten sırası</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Kart</translation>
    </message>
    <message>
        <source>This pile is empty.</source>
        <translation>Burada hiç kart yok.</translation>
    </message>
</context>
<context>
    <name>Piles</name>
    <message>
        <source>Table deck</source>
        <extracomment>The pile that lies on the card table.</extracomment>
        <translation>Masa destesi</translation>
    </message>
    <message>
        <source>Bin</source>
        <extracomment>The bin is the discard pile, not a rubbish bin.</extracomment>
        <translation>Iskarta</translation>
    </message>
    <message>
        <source>wins</source>
        <extracomment>A verb, beside the winner&apos;s name.</extracomment>
        <translation>kazandı</translation>
    </message>
    <message>
        <source>gives</source>
        <translation>veriyor</translation>
    </message>
    <message>
        <source>receives</source>
        <translation>alıyor</translation>
    </message>
</context>
<context>
    <name>PlayArea</name>
    <message>
        <source>Review game</source>
        <extracomment>A button: go through the finished game again, turn by turn.</extracomment>
        <translation>Oyunu İncele</translation>
    </message>
    <message>
        <source>The Pairs</source>
        <extracomment>Pairs of matching cards, not couples.</extracomment>
        <translation>Çiftler</translation>
    </message>
    <message>
        <source>The pairs of this game</source>
        <translation>Bu oyunun çiftleri</translation>
    </message>
</context>
<context>
    <name>PlayerPanel</name>
    <message>
        <source>{name} (you)</source>
        <translation>{name} (sen)</translation>
    </message>
    <message>
        <source>{figures}, with a helping hand</source>
        <translation>{figures}, yardım eliyle</translation>
    </message>
    <message>
        <source>{name}: {figures}, playing</source>
        <translation>{name}: {figures}, oynuyor</translation>
    </message>
    <message>
        <source>{name}: {figures}</source>
        <translation>{name}: {figures}</translation>
    </message>
    <message>
        <source>playing</source>
        <extracomment>It is this player&apos;s turn.</extracomment>
        <translation>oynuyor</translation>
    </message>
</context>
<context>
    <name>PlayersTab</name>
    <message>
        <source>Wins</source>
        <translation>Galibiyet</translation>
    </message>
    <message>
        <source>Draws</source>
        <extracomment>Draws are tied games, not drawn cards or drawings.</extracomment>
        <translation>Beraberlik</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Yenilgi</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Oyuncular</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Oyuncu</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Oyun</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>Tek</translation>
    </message>
    <message>
        <source>Finish a game, and its players will show here.</source>
        <translation>Bir oyun bitirince oyuncuları burada görünecek.</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Karşılaşmalar</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Rakip</translation>
    </message>
    <message>
        <source>Play against someone to start a head-to-head record.</source>
        <translation>Birine karşı oyna; karşılaşmalarınız burada görünecek.</translation>
    </message>
    <message>
        <source>Rename or Merge…</source>
        <translation>Adlandır / Birleştir…</translation>
    </message>
    <message>
        <source>Delete Player…</source>
        <translation>Oyuncuyu Sil…</translation>
    </message>
    <message>
        <source>{name} (computer)</source>
        <translation>{name} (bilgisayar)</translation>
    </message>
    <message>
        <source>Type a new name, or another player&apos;s name to merge the two.</source>
        <translation>Yeni bir ad yaz. İki oyuncuyu birleştirmek için diğer oyuncunun adını yaz.</translation>
    </message>
    <message>
        <source>Rename or Merge</source>
        <translation>Adlandır / Birleştir</translation>
    </message>
    <message>
        <source>Merge {old} into {new}, so that they are one player? This cannot be undone.</source>
        <translation>{old} ile {new} tek bir oyuncu olarak, ikincisinin adıyla birleştirilsin mi? Bu işlem geri alınamaz.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Birleştir</translation>
    </message>
    <message>
        <source>Delete &quot;{name}&quot; and their games? Finished games with other people stay in those people&apos;s records, without the name. This cannot be undone.</source>
        <translation>&quot;{name}&quot; ve oyunları silinsin mi? Başkalarıyla bitirdiği oyunlar, adı görünmeden o kişilerin kayıtlarında kalır. Bu işlem geri alınamaz.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Sil</translation>
    </message>
</context>
<context>
    <name>Podium</name>
    <message>
        <source>Podium: {pupils}</source>
        <translation>Kürsü: {pupils}</translation>
    </message>
</context>
<context>
    <name>PodiumScreen</name>
    <message>
        <source>Next Round</source>
        <extracomment>A round is one game that a whole class plays at once, not a turn.</extracomment>
        <translation>Sonraki Tur</translation>
    </message>
    <message>
        <source>Hardest Pairs</source>
        <extracomment>The pairs of cards that are missed most often.</extracomment>
        <translation>En Zor Çiftler</translation>
    </message>
    <message>
        <source>Change the Round</source>
        <translation>Turu Değiştir</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>Rapor…</translation>
    </message>
    <message>
        <source>The round is over</source>
        <translation>Tur bitti</translation>
    </message>
    <message>
        <source>{team} wins!</source>
        <translation>{team} kazandı!</translation>
    </message>
    <message>
        <source>A tie: {teams}</source>
        <translation>Berabere: {teams}</translation>
    </message>
    <message numerus="yes">
        <source>Together you found %n pair(s)</source>
        <translation>
            <numerusform>Birlikte %n çift buldunuz</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PrintDialog</name>
    <message>
        <source>Print to PDF</source>
        <translation>PDF Olarak Yazdır</translation>
    </message>
    <message>
        <source>&amp;Backs, for printing on both sides</source>
        <extracomment>The patterned side of a card.</extracomment>
        <translation>Çift taraflı baskı için kart &amp;sırtları</translation>
    </message>
    <message>
        <source>P&amp;lain backs, to save ink</source>
        <extracomment>The patterned side of a card.</extracomment>
        <translation>&amp;Mürekkep tasarrufu için düz sırtlar</translation>
    </message>
    <message>
        <source>A list of the &amp;answers</source>
        <translation>&amp;Cevap listesi</translation>
    </message>
    <message>
        <source>&amp;Paper</source>
        <translation>&amp;Kâğıt</translation>
    </message>
    <message numerus="yes">
        <source>The cards fill %n sheet(s). Print at actual size, and for backs, turn the paper over its long edge.</source>
        <extracomment>Sheets of paper.</extracomment>
        <translation>
            <numerusform>Kartlar %n yaprak tutuyor. Gerçek boyutta yazdır; kart sırtları için kâğıdı uzun kenarından çevir.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>PDF Kaydet…</translation>
    </message>
    <message>
        <source>Saved {path}</source>
        <translation>Kaydedildi: {path}</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>{deck}: the answers</source>
        <translation>{deck}: cevaplar</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>Cancel</source>
        <translation>İptal</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>A button: begin the game.</extracomment>
        <translation>Başla</translation>
    </message>
    <message>
        <source>More Options</source>
        <translation>Diğer Seçenekler</translation>
    </message>
    <message>
        <source>Some options have been changed</source>
        <translation>Bazı seçenekler değiştirildi</translation>
    </message>
</context>
<context>
    <name>PupilGrid</name>
    <message>
        <source>Pupils</source>
        <translation>Öğrenciler</translation>
    </message>
    <message>
        <source>{name} (away)</source>
        <translation>{name} (burada değil)</translation>
    </message>
    <message>
        <source>Pupils will show here as they join.</source>
        <translation>Katılan öğrenciler burada görünür.</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Adını Değiştir…</translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <translation>Çıkar: {name}</translation>
    </message>
    <message>
        <source>The pupil&apos;s earlier rounds in this class get the new name too.</source>
        <translation>Öğrencinin bu sınıftaki önceki turları da yeni adı alır.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Adını Değiştir</translation>
    </message>
</context>
<context>
    <name>PupilsDialog</name>
    <message>
        <source>Pupils</source>
        <translation>Öğrenciler</translation>
    </message>
    <message>
        <source>Choose a pupil to rename or remove.</source>
        <translation>Adını değiştirmek ya da çıkarmak için bir öğrenci seç.</translation>
    </message>
</context>
<context>
    <name>Reactions</name>
    <message>
        <source>Wave</source>
        <comment>a greeting with the hand</comment>
        <translation>El salla</translation>
    </message>
    <message>
        <source>Clap</source>
        <translation>Alkışla</translation>
    </message>
    <message>
        <source>Laugh</source>
        <translation>Gül</translation>
    </message>
    <message>
        <source>{name} waves.</source>
        <translation>{name} el sallıyor.</translation>
    </message>
    <message>
        <source>{name} claps.</source>
        <translation>{name} alkışlıyor.</translation>
    </message>
    <message>
        <source>{name} laughs.</source>
        <translation>{name} gülüyor.</translation>
    </message>
</context>
<context>
    <name>ReadingPicker</name>
    <message>
        <source>Ways to read the list</source>
        <translation>Listeyi okuma yolları</translation>
    </message>
    <message>
        <source>Which cards look right?</source>
        <translation>Hangi kartlar doğru görünüyor?</translation>
    </message>
    <message>
        <source>One column</source>
        <translation>Tek sütun</translation>
    </message>
    <message>
        <source>Split at: {0}</source>
        <translation>Ayırıcı: {0}</translation>
    </message>
    <message>
        <source>Only column {0}</source>
        <translation>Yalnızca {0}. sütun</translation>
    </message>
    <message>
        <source>Columns {0} and {1}</source>
        <translation>{0}. ve {1}. sütun</translation>
    </message>
    <message>
        <source>With a header</source>
        <translation>Başlık satırıyla</translation>
    </message>
    <message>
        <source>With no header</source>
        <translation>Başlık satırı olmadan</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>Yazıldığı gibi</translation>
    </message>
    <message>
        <source>Without formatting codes</source>
        <translation>Biçim kodları olmadan</translation>
    </message>
    <message>
        <source>Best guess</source>
        <translation>En olası</translation>
    </message>
</context>
<context>
    <name>RecallChart</name>
    <message>
        <source>Pairs remembered: {early} at first, and {late} lately.</source>
        <extracomment>The share of pairs, once seen, that the player then took.</extracomment>
        <translation>Hatırlama oranı: başlarda {early}, son zamanlarda {late}.</translation>
    </message>
    <message>
        <source>A game or two of Memory will start this chart.</source>
        <translation>Bir iki kez Hafıza oynayınca bu grafik oluşmaya başlar.</translation>
    </message>
    <message>
        <source>with help</source>
        <extracomment>The chart&apos;s legend: a hollow dot stands for games that were played with help.</extracomment>
        <translation>yardımla</translation>
    </message>
</context>
<context>
    <name>RecordButton</name>
    <message>
        <source>Opening the microphone…</source>
        <translation>Mikrofon açılıyor…</translation>
    </message>
    <message>
        <source>Speak now, and then press Stop. It stops after {limit} seconds.</source>
        <translation>Şimdi konuş, sonra Durdur&apos;a bas. Kayıt {limit} saniye sonra durur.</translation>
    </message>
    <message>
        <source>Record</source>
        <extracomment>A button: record a sound.</extracomment>
        <translation>Ses Kaydet</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Durdur</translation>
    </message>
    <message>
        <source>Speak now</source>
        <translation>Şimdi konuş</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Pair</source>
        <extracomment>Pairs of matching cards, not couples.</extracomment>
        <translation>Çift</translation>
    </message>
    <message>
        <source>Missed by</source>
        <translation>Kaçıran</translation>
    </message>
    <message>
        <source>Not found by</source>
        <translation>Bulamayan</translation>
    </message>
    <message>
        <source>Mistaken for</source>
        <translation>Karıştırıldığı kart</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Öğrenci</translation>
    </message>
    <message>
        <source>Pairs</source>
        <extracomment>Pairs of matching cards, not couples.</extracomment>
        <translation>Çift</translation>
    </message>
    <message>
        <source>Turns</source>
        <extracomment>A turn is one player&apos;s go, not a round of a class.</extracomment>
        <translation>Hamle</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>How long the game took.</extracomment>
        <translation>Süre</translation>
    </message>
    <message>
        <source>Missed pairs</source>
        <translation>Kaçırılan çiftler</translation>
    </message>
    <message>
        <source>Missed pairs are given by their numbers in the first table.</source>
        <extracomment>A table here has rows and columns.</extracomment>
        <translation>Kaçırılan çiftler, ilk tablodaki numaralarıyla gösterilir.</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Tarih</translation>
    </message>
    <message>
        <source>Round</source>
        <extracomment>A round is one game that a whole class plays at once, not a turn.</extracomment>
        <translation>Tur</translation>
    </message>
    <message>
        <source>Turns per pair</source>
        <extracomment>A turn is one player&apos;s go, not a round of a class.</extracomment>
        <translation>Çift başına hamle</translation>
    </message>
    <message>
        <source>Class average</source>
        <translation>Sınıf ortalaması</translation>
    </message>
</context>
<context>
    <name>ReportDialog</name>
    <message>
        <source>Class Report</source>
        <translation>Sınıf Raporu</translation>
    </message>
    <message>
        <source>&amp;Round</source>
        <extracomment>A round is one game that a whole class plays at once, not a turn.</extracomment>
        <translation>&amp;Tur</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Adını Değiştir…</translation>
    </message>
    <message>
        <source>Delete Class…</source>
        <translation>Sınıfı Sil…</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>CSV Olarak Kaydet</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>PDF Olarak Kaydet…</translation>
    </message>
    <message>
        <source>Play a round with this class, and its report will show here.</source>
        <translation>Bu sınıfla bir tur oyna; raporu burada görünür.</translation>
    </message>
    <message>
        <source>Pairs</source>
        <extracomment>Pairs of matching cards, not couples.</extracomment>
        <translation>Çiftler</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Öğrenciler</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>İlerleme</translation>
    </message>
    <message>
        <source>This &amp;Round…</source>
        <translation>Bu &amp;Tur…</translation>
    </message>
    <message>
        <source>&amp;All Rounds…</source>
        <translation>Tü&amp;m Turlar…</translation>
    </message>
    <message>
        <source>The figures are numbers of pupils. A wrong choice counts against both cards&apos; pairs.</source>
        <translation>Sayılar öğrenci sayısıdır. Yanlış seçimde iki kartın çifti de kaçırılmış sayılır.</translation>
    </message>
    <message>
        <source>The figures are numbers of pupils. A pair is missed only if its other card had been seen.</source>
        <translation>Sayılar öğrenci sayısıdır. Bir çift, ancak öbür kartı görülmüşse kaçırılmış sayılır.</translation>
    </message>
    <message>
        <source>Saved {path}</source>
        <translation>Kaydedildi: {path}</translation>
    </message>
    <message>
        <source>Rename Class</source>
        <translation>Sınıfı Yeniden Adlandır</translation>
    </message>
    <message>
        <source>Its rounds are kept under the new name.</source>
        <translation>Turları yeni adla saklanır.</translation>
    </message>
    <message>
        <source>Delete {name}, with all its rounds and its pupils&apos; games? This cannot be undone.</source>
        <translation>{name}, tüm turları ve öğrencilerinin oyunlarıyla birlikte silinsin mi? Bu geri alınamaz.</translation>
    </message>
    <message>
        <source>Delete Class</source>
        <translation>Sınıfı Sil</translation>
    </message>
</context>
<context>
    <name>ReportView</name>
    <message>
        <source>Report</source>
        <translation>Rapor</translation>
    </message>
    <message>
        <source>What the compiler said</source>
        <translation>Derleyicinin iletileri</translation>
    </message>
    <message numerus="yes">
        <source>The smallest failing game that was found has %n card(s).</source>
        <translation>
            <numerusform>Hata yaptığı en küçük örnek oyunda %n kart var.</numerusform>
        </translation>
    </message>
    <message>
        <source>{group}: {right} of {games}</source>
        <translation>{group}: {right} / {games}</translation>
    </message>
</context>
<context>
    <name>ResultSheet</name>
    <message>
        <source>Rematch</source>
        <extracomment>The same players play again.</extracomment>
        <translation>Rövanş</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Ayrıntılar</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s) of 3</source>
        <translation>
            <numerusform>3 üzerinden %n yıldız</numerusform>
        </translation>
    </message>
    <message>
        <source>A trophy</source>
        <translation>Kupa</translation>
    </message>
    <message>
        <source>A sticker</source>
        <translation>Bir çıkartma</translation>
    </message>
</context>
<context>
    <name>RoundScreen</name>
    <message>
        <source>End the Round</source>
        <extracomment>A round is one game that a whole class plays at once, not a turn.</extracomment>
        <translation>Turu Bitir</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Duraklatıldı</translation>
    </message>
    <message>
        <source>Find the pairs!</source>
        <translation>Çiftleri bulun!</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Devam Et</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Duraklat</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>Hep birlikte</translation>
    </message>
    <message>
        <source>Pairs found: {count}</source>
        <translation>Bulunan çift: {count}</translation>
    </message>
</context>
<context>
    <name>SavedGamesDialog</name>
    <message>
        <source>Saved Games</source>
        <translation>Kayıtlı Oyunlar</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>Son oynama</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Oyun</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Oyuncular</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Adım</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>How long the game took.</extracomment>
        <translation>Süre</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Sil…</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Devam Et</translation>
    </message>
    <message>
        <source>Discard this unfinished game? It cannot be brought back.</source>
        <translation>Yarım kalan bu oyun silinsin mi? Geri getirilemez.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Sil</translation>
    </message>
</context>
<context>
    <name>SeatCard</name>
    <message>
        <source>Picture of player {number}</source>
        <translation>{number}. oyuncunun resmi</translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <translation>{number}. oyuncunun adı</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Ad</translation>
    </message>
    <message>
        <source>A helping hand for player {number}</source>
        <translation>{number}. oyuncuya yardım eli</translation>
    </message>
    <message>
        <source>Remove player {number}</source>
        <translation>{number}. oyuncuyu çıkar</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>Arkadaş</translation>
    </message>
</context>
<context>
    <name>SeatPicker</name>
    <message>
        <source>Add a Player</source>
        <translation>Oyuncu Ekle</translation>
    </message>
    <message>
        <source>Just me</source>
        <translation>Sadece ben</translation>
    </message>
    <message>
        <source>Players: {names}</source>
        <translation>Oyuncular: {names}</translation>
    </message>
    <message>
        <source>{name}, who has joined</source>
        <translation>{name} (katıldı)</translation>
    </message>
    <message>
        <source>{name}, on their own computer</source>
        <translation>{name} (kendi bilgisayarında)</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Kimler oynuyor?</translation>
    </message>
    <message>
        <source>Computer: {level}</source>
        <translation>Bilgisayar: {level}</translation>
    </message>
    <message>
        <source>A friend on another device</source>
        <translation>Başka bir cihazdaki arkadaş</translation>
    </message>
    <message>
        <source>Other players</source>
        <translation>Diğer oyuncular</translation>
    </message>
    <message>
        <source>{name}: choose as player {number}</source>
        <translation>{name}: {number}. oyuncu olarak seç</translation>
    </message>
    <message>
        <source>{name}: player {number}</source>
        <translation>{name}: {number}. oyuncu</translation>
    </message>
    <message>
        <source>Buddy keeps the game close by remembering more or less. It knows only cards that have been shown.</source>
        <translation>Dost, bazen çok bazen az hatırlayarak oyunu başa baş götürür. Yalnızca görülmüş kartları bilir.</translation>
    </message>
</context>
<context>
    <name>SeparatorBox</name>
    <message>
        <source>Choose one, or type your own</source>
        <translation>Birini seç ya da kendin yaz</translation>
    </message>
    <message>
        <source>Automatic</source>
        <extracomment>The character between columns is found automatically.</extracomment>
        <translation>Otomatik</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Virgül</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Noktalı virgül</translation>
    </message>
    <message>
        <source>Tab</source>
        <extracomment>The Tab character.</extracomment>
        <translation>Sekme</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>Tire</translation>
    </message>
    <message>
        <source>Equals sign</source>
        <translation>Eşittir işareti</translation>
    </message>
    <message>
        <source>Colon</source>
        <translation>İki nokta</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>Dikey çizgi</translation>
    </message>
    <message>
        <source>Where the alphabet changes</source>
        <translation>Alfabe değişimi</translation>
    </message>
    <message>
        <source>Line break</source>
        <translation>Satır sonu</translation>
    </message>
    <message>
        <source>Several spaces</source>
        <translation>Birkaç boşluk</translation>
    </message>
    <message>
        <source>One space</source>
        <translation>Tek boşluk</translation>
    </message>
    <message>
        <source>First comma</source>
        <translation>İlk virgül</translation>
    </message>
    <message>
        <source>First semicolon</source>
        <translation>İlk noktalı virgül</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Yok</translation>
    </message>
</context>
<context>
    <name>ServerNote</name>
    <message>
        <source>Over the internet, you meet at {server}.</source>
        <translation>İnternette {server} sunucusunda buluşursunuz.</translation>
    </message>
    <message>
        <source>Over the internet, you meet at relay.magic-wormhole.io, a public server that the author of magic-wormhole runs as a favour.</source>
        <translation>İnternette relay.magic-wormhole.io adresinde buluşursunuz. Bu, magic-wormhole yazarının gönüllü olarak işlettiği, herkese açık bir sunucudur.</translation>
    </message>
    <message>
        <source>It sees your internet addresses and when you play. Names and cards are encrypted.</source>
        <translation>Sunucu, internet adreslerinizi ve ne zaman oynadığınızı görür. Adlar ve kartlar şifrelenir.</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Ayarlar</translation>
    </message>
    <message>
        <source>Look and Sound</source>
        <translation>Görünüm ve Ses</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Oyunlar</translation>
    </message>
    <message>
        <source>Accessibility</source>
        <translation>Erişilebilirlik</translation>
    </message>
    <message>
        <source>Green felt</source>
        <translation>Yeşil çuha</translation>
    </message>
    <message>
        <source>Blue linen</source>
        <translation>Mavi keten</translation>
    </message>
    <message>
        <source>Burgundy velvet</source>
        <translation>Bordo kadife</translation>
    </message>
    <message>
        <source>Walnut</source>
        <translation>Ceviz</translation>
    </message>
    <message>
        <source>Classic back</source>
        <extracomment>The patterned side of a card.</extracomment>
        <translation>Klasik desen</translation>
    </message>
    <message>
        <source>Night back</source>
        <translation>Gece deseni</translation>
    </message>
    <message>
        <source>Garden back</source>
        <translation>Bahçe deseni</translation>
    </message>
    <message>
        <source>Sunny back</source>
        <translation>Güneş deseni</translation>
    </message>
    <message>
        <source>Tablecloth</source>
        <translation>Masa örtüsü</translation>
    </message>
    <message>
        <source>A colour for each suit</source>
        <translation>Her simgeye ayrı renk</translation>
    </message>
    <message>
        <source>Large numbers on cards</source>
        <translation>Kartlarda büyük rakamlar</translation>
    </message>
    <message>
        <source>Same as this computer</source>
        <translation>Bu bilgisayarla aynı</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>&amp;Hareket</translation>
    </message>
    <message>
        <source>Turn the sound off</source>
        <translation>Sesi kapat</translation>
    </message>
    <message>
        <source>Leave this empty to meet friends on the free public server. Fill it in only if you or your school have a server of your own.</source>
        <translation>Arkadaşlarınla ücretsiz, herkese açık sunucuda buluşmak için burayı boş bırak. Yalnızca senin ya da okulunun kendi sunucusu varsa doldur.</translation>
    </message>
    <message>
        <source>Time to look at a &amp;wrong pair</source>
        <translation>&amp;Eşleşmeyen kartlara bakma süresi</translation>
    </message>
    <message>
        <source>&amp;Server for internet games</source>
        <translation>İnternet oyunları için &amp;sunucu</translation>
    </message>
    <message>
        <source>Mouse, keyboard or touch</source>
        <translation>Fare, klavye ya da dokunma</translation>
    </message>
    <message>
        <source>One switch</source>
        <comment>a large button for a disabled player</comment>
        <translation>Tek anahtar</translation>
    </message>
    <message>
        <source>Two switches</source>
        <comment>large buttons for a disabled player</comment>
        <translation>İki anahtar</translation>
    </message>
    <message>
        <source>Resting the pointer (dwell)</source>
        <translation>İmleci bekletme</translation>
    </message>
    <message>
        <source>&amp;Play with</source>
        <translation>&amp;Oynama yolu</translation>
    </message>
    <message>
        <source>The &amp;highlight moves every</source>
        <translation>Çerçevenin &amp;bekleme süresi</translation>
    </message>
    <message>
        <source>The pointer must &amp;rest for</source>
        <translation>İmleci be&amp;kletme süresi</translation>
    </message>
    <message>
        <source>Someone who cannot use these can play with switches, an eye tracker or a head mouse.</source>
        <translation>Bunları kullanamayanlar anahtarla, göz izleyiciyle ya da kafa faresiyle oynayabilir.</translation>
    </message>
    <message>
        <source>A highlight moves over the rows, and then along one. Any key or click picks. You can still aim the mouse at a button, or come back here by the Game menu.</source>
        <translation>Bir çerçeve önce satırları, sonra bir satırın içini dolaşır. Herhangi bir tuş ya da tıklama seçer. Fareyi yine bir düğmeye götürüp tıklayabilir ya da Oyun menüsünden buraya dönebilirsin.</translation>
    </message>
    <message>
        <source>Space or a left click moves the highlight. Enter or a right click picks. You can still aim the mouse at a button, or come back here by the Game menu.</source>
        <translation>Boşluk ya da sol tık çerçeveyi ilerletir. Enter ya da sağ tık seçer. Fareyi yine bir düğmeye götürüp tıklayabilir ya da Oyun menüsünden buraya dönebilirsin.</translation>
    </message>
    <message>
        <source>For an eye tracker or a head mouse. Rest the pointer on a card or a button until the ring is full. Clicks and keys work as usual.</source>
        <translation>Göz izleyici ya da kafa faresi için. Halka dolana kadar imleci bir kartın ya da düğmenin üstünde beklet. Tıklamalar ve tuşlar her zamanki gibi çalışır.</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Kartlar</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>Light colours, not a low weight.</extracomment>
        <translation>Açık</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Koyu</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Yüksek karşıtlık</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Tam</translation>
    </message>
    <message>
        <source>Reduced</source>
        <translation>Azaltılmış</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Dil</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>&amp;Renkler</translation>
    </message>
    <message>
        <source>&amp;Text size</source>
        <translation>&amp;Yazı boyutu</translation>
    </message>
    <message>
        <source>Leave matched pairs face up</source>
        <translation>Bulunan çiftleri açık bırak</translation>
    </message>
    <message>
        <source>Number the cards in Memory</source>
        <translation>Hafıza kartlarını numarala</translation>
    </message>
    <message>
        <source>Hide waves, claps and laughs</source>
        <translation>Selam, alkış ve gülüşleri gizle</translation>
    </message>
</context>
<context>
    <name>Shedding</name>
    <message>
        <source>Open a Shedding Game</source>
        <translation>Kart Bitirmece Oyunu Aç</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>İlk adımlar</translation>
    </message>
    <message>
        <source>A close finish</source>
        <translation>Kıl payı</translation>
    </message>
    <message>
        <source>Big numbers</source>
        <translation>Büyük sayılar</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>Maraton</translation>
    </message>
    <message>
        <source>GIVE</source>
        <extracomment>A verb, printed on a card.</extracomment>
        <translation>VER</translation>
    </message>
    <message>
        <source>TAKE</source>
        <extracomment>A verb, printed on a card.</extracomment>
        <translation>AL</translation>
    </message>
    <message>
        <source>First player</source>
        <translation>Birinci oyuncu</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>İkinci oyuncu</translation>
    </message>
    <message numerus="yes">
        <source>{player} gives %n card(s)</source>
        <translation>
            <numerusform>{player} %n kart veriyor</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{player} takes %n card(s)</source>
        <translation>
            <numerusform>{player} %n kart alıyor</numerusform>
        </translation>
    </message>
    <message>
        <source>{comparison} is true</source>
        <translation>{comparison} doğru</translation>
    </message>
    <message>
        <source>{comparison} is false</source>
        <translation>{comparison} yanlış</translation>
    </message>
    <message>
        <source>{comparison}, so {card} goes to the bin.</source>
        <translation>{comparison}, bu yüzden {card} ıskartaya gidiyor.</translation>
    </message>
    <message>
        <source>{comparison}, so {card} goes to the second player.</source>
        <translation>{comparison}, bu yüzden {card} ikinci oyuncuya gidiyor.</translation>
    </message>
    <message>
        <source>{comparison}, so {card} goes to the first player.</source>
        <translation>{comparison}, bu yüzden {card} birinci oyuncuya gidiyor.</translation>
    </message>
    <message>
        <source>The cards are dealt. Press Space to play, or the right arrow for one step.</source>
        <translation>Kartlar dağıtıldı. Oynatmak için Boşluk tuşuna, tek adım için sağ oka bas.</translation>
    </message>
    <message>
        <source>Turn {turn}: the card drawn is {card}. {order}.</source>
        <extracomment>Drawn means taken from the pile.</extracomment>
        <translation>{turn}. hamle: çekilen kart {card}. {order}.</translation>
    </message>
    <message numerus="yes">
        <source>The giver has only %n card(s).</source>
        <translation>
            <numerusform>Veren oyuncunun yalnızca %n kartı var.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lands: {comparison}</source>
        <extracomment>Lands means that the card is put on the other player&apos;s pile.</extracomment>
        <translation>Desteye: {comparison}</translation>
    </message>
    <message>
        <source>Bin: {comparison}</source>
        <translation>Iskartaya: {comparison}</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>The state before the first move.</extracomment>
        <translation>Başlangıç</translation>
    </message>
    <message>
        <source>{turn}. {order}</source>
        <translation>{turn}. {order}</translation>
    </message>
    <message numerus="yes">
        <source>A draw, with %n card(s) in the bin</source>
        <extracomment>A tied game.</extracomment>
        <translation>
            <numerusform>Berabere; ıskartada %n kart var</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{player} wins, with %n card(s) in the bin</source>
        <translation>
            <numerusform>{player} kazandı; ıskartada %n kart var</numerusform>
        </translation>
    </message>
    <message>
        <source>The players have no cards, so there are no turns.</source>
        <translation>Oyuncuların kartı olmadığı için hiç hamle oynanmıyor.</translation>
    </message>
    <message>
        <source>The table deck is empty, so there are no turns.</source>
        <translation>Masa destesi boş olduğu için hiç hamle oynanmıyor.</translation>
    </message>
    <message>
        <source>The winner has no cards left.</source>
        <translation>Kazananın hiç kartı kalmadı.</translation>
    </message>
    <message>
        <source>The table deck is used up, and the decks are equal.</source>
        <translation>Masa destesi bitti ve oyuncuların kart sayıları eşit.</translation>
    </message>
    <message>
        <source>The table deck is used up, so the smaller deck wins.</source>
        <translation>Masa destesi bitti, bu yüzden kartı az olan kazandı.</translation>
    </message>
</context>
<context>
    <name>SheddingPage</name>
    <message>
        <source>Open…</source>
        <translation>Aç…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Kaydet…</translation>
    </message>
    <message>
        <source>Save the &amp;Game As…</source>
        <translation>&amp;Oyunu Farklı Kaydet…</translation>
    </message>
    <message>
        <source>Export the &amp;Moves…</source>
        <translation>&amp;Adım Dökümünü Dışa Aktar…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Düzenle</translation>
    </message>
    <message>
        <source>Check a Program</source>
        <translation>Program Denetle</translation>
    </message>
    <message>
        <source>Shedding Game</source>
        <translation>Kart Bitirmece</translation>
    </message>
    <message>
        <source>A random game</source>
        <translation>Rastgele bir oyun</translation>
    </message>
    <message>
        <source>The class&apos;s marks are not saved. Throw them away?</source>
        <extracomment>A mark is a student&apos;s grade.</extracomment>
        <translation>Sınıfın notları kaydedilmedi. Silinsin mi?</translation>
    </message>
    <message>
        <source>Throw Away</source>
        <translation>Notları Sil</translation>
    </message>
    <message>
        <source>Marks</source>
        <extracomment>A mark is a student&apos;s grade.</extracomment>
        <translation>Notlar</translation>
    </message>
    <message>
        <source>The file has changed, but the table shows what you are writing here.</source>
        <extracomment>The table is the card table on screen.</extracomment>
        <translation>Dosya değişti, ama masa senin burada yazdığını gösteriyor.</translation>
    </message>
    <message>
        <source>A homework program may not be able to read this file. Save writes the strict format: the counts, and then one card a line.</source>
        <translation>Bir ödev programı bu dosyayı okuyamayabilir. &quot;Kaydet&quot;, dosyayı standart biçimde yazar: önce kart sayıları, sonra her satıra bir kart.</translation>
    </message>
    <message>
        <source>Your own game</source>
        <translation>Kendi oyunun</translation>
    </message>
    <message>
        <source>Correct the error in the game before you save it.</source>
        <translation>Kaydetmeden önce oyundaki hatayı düzelt.</translation>
    </message>
    <message>
        <source>Export the Moves</source>
        <translation>Adım Dökümünü Dışa Aktar</translation>
    </message>
    <message>
        <source>Back to the Marks</source>
        <translation>Notlara Dön</translation>
    </message>
    <message>
        <source>{name}: a failing game</source>
        <translation>{name}: hata yapılan bir oyun</translation>
    </message>
    <message>
        <source>A game that your program fails</source>
        <translation>Programının hata yaptığı bir oyun</translation>
    </message>
    <message>
        <source>Save the Game</source>
        <translation>Oyunu Kaydet</translation>
    </message>
</context>
<context>
    <name>Shelf</name>
    <message>
        <source>Previous page</source>
        <translation>Önceki sayfa</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Sonraki sayfa</translation>
    </message>
</context>
<context>
    <name>Sounds</name>
    <message>
        <source>There is no sound, because these system libraries are missing: {names}.</source>
        <translation>Ses yok, çünkü şu sistem kitaplıkları eksik: {names}.</translation>
    </message>
    <message>
        <source>There is no sound, because the optional sound part is not installed. {remedy}</source>
        <translation>Ses yok, çünkü ses eklentisi kurulu değil. {remedy}</translation>
    </message>
    <message>
        <source>There is no sound, because Qt Multimedia did not load: {cause}</source>
        <translation>Ses yok, çünkü Qt Multimedia yüklenemedi: {cause}</translation>
    </message>
    <message>
        <source>There is no sound, because no audio device was found.</source>
        <translation>Ses yok, çünkü ses aygıtı bulunamadı.</translation>
    </message>
    <message>
        <source>There is no sound, because the sound service does not answer.</source>
        <translation>Ses yok, çünkü ses hizmeti yanıt vermiyor.</translation>
    </message>
    <message>
        <source>There is no sound, because playback failed: {cause}</source>
        <translation>Ses yok, çünkü çalma başarısız oldu: {cause}</translation>
    </message>
</context>
<context>
    <name>Sources</name>
    <message>
        <source>Two players try to get rid of their cards, and a file fixes every move. Open one, or drop it on this window.</source>
        <translation>İki oyuncu kartlarından kurtulmaya çalışır; her hamleyi bir dosya belirler. Bir dosya aç ya da bu pencereye sürükleyip bırak.</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>Dosya Aç…</translation>
    </message>
    <message>
        <source>Random Game</source>
        <translation>Rastgele Oyun</translation>
    </message>
    <message>
        <source>Write a Game</source>
        <translation>Oyun Yaz</translation>
    </message>
    <message>
        <source>Watch a game</source>
        <translation>Bir oyun izle</translation>
    </message>
    <message>
        <source>Or try a sample:</source>
        <translation>Ya da bir örnek dene:</translation>
    </message>
    <message>
        <source>A &amp;File…</source>
        <translation>&amp;Dosya…</translation>
    </message>
    <message>
        <source>A &amp;Random Game</source>
        <translation>&amp;Rastgele Oyun</translation>
    </message>
    <message>
        <source>The Game That You Were &amp;Writing</source>
        <translation>&amp;Yazmakta Olduğun Oyun</translation>
    </message>
    <message>
        <source>&amp;Write a Game</source>
        <translation>&amp;Oyun Yaz</translation>
    </message>
    <message>
        <source>&amp;Check a Program…</source>
        <translation>&amp;Program Denetle…</translation>
    </message>
    <message>
        <source>Sample: {title}</source>
        <translation>Örnek: {title}</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>This computer has no voice for {language}, so those cards are not spoken.</source>
        <translation>Bu bilgisayarda {language} için ses yok, bu yüzden o kartlar sesli okunmuyor.</translation>
    </message>
    <message>
        <source>Cards cannot be spoken, because Qt&apos;s speech module did not load: {cause}</source>
        <translation>Kartlar sesli okunamıyor, çünkü Qt konuşma modülü yüklenemedi: {cause}</translation>
    </message>
    <message>
        <source>Cards cannot be spoken, because no speech engine works on this computer. On Linux, install speech-dispatcher and espeak-ng. {cause}</source>
        <translation>Kartlar sesli okunamıyor, çünkü bu bilgisayarda çalışan bir konuşma motoru yok. Linux&apos;ta speech-dispatcher ve espeak-ng paketlerini kur. {cause}</translation>
    </message>
    <message>
        <source>Cards cannot be spoken, because the speech service does not answer.</source>
        <translation>Kartlar sesli okunamıyor, çünkü konuşma hizmeti yanıt vermiyor.</translation>
    </message>
    <message>
        <source>A card was not spoken, because speech failed: {cause}</source>
        <translation>Bir kart sesli okunamadı, çünkü konuşma başarısız oldu: {cause}</translation>
    </message>
</context>
<context>
    <name>StarCalendar</name>
    <message>
        <source>Later</source>
        <comment>the next month</comment>
        <translation>Sonraki</translation>
    </message>
    <message>
        <source>Earlier</source>
        <comment>the month before</comment>
        <translation>Önceki</translation>
    </message>
    <message>
        <source>Show the month before</source>
        <translation>Önceki ayı göster</translation>
    </message>
    <message>
        <source>Show the next month</source>
        <translation>Sonraki ayı göster</translation>
    </message>
    <message>
        <source>Play Today&apos;s deal from the menu, and its stars will show here.</source>
        <translation>Menüden “Günün oyunu”nu oyna; yıldızları burada görünür.</translation>
    </message>
</context>
<context>
    <name>StarGoal</name>
    <message numerus="yes">
        <source>Three stars for %n turn(s) or fewer</source>
        <translation>
            <numerusform>En çok %n hamlede üç yıldız</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s) of 3</source>
        <translation>
            <numerusform>3 üzerinden %n yıldız</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>This record is damaged.</source>
        <extracomment>A record is a saved game, not a best score.</extracomment>
        <translation>Bu kayıt bozuk.</translation>
    </message>
    <message numerus="yes">
        <source>Solo, in %n turn(s)</source>
        <translation>
            <numerusform>Tek başına, %n hamlede</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw</source>
        <extracomment>A tied game.</extracomment>
        <translation>Berabere</translation>
    </message>
    <message>
        <source>{name} won</source>
        <translation>{name} kazandı</translation>
    </message>
    <message>
        <source>hints</source>
        <translation>ipuçları</translation>
    </message>
</context>
<context>
    <name>StatisticsPage</name>
    <message>
        <source>Statistics</source>
        <translation>İstatistikler</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Oyuncular</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Oyunlar</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Dışa Aktar…</translation>
    </message>
    <message>
        <source>For a &amp;Spreadsheet (CSV)…</source>
        <translation>&amp;Hesap Tablosu İçin (CSV)…</translation>
    </message>
    <message>
        <source>CSV with &amp;Commas…</source>
        <translation>&amp;Virgüllü CSV…</translation>
    </message>
    <message>
        <source>CSV with Semi&amp;colons…</source>
        <translation>&amp;Noktalı Virgüllü CSV…</translation>
    </message>
    <message>
        <source>For a &amp;Program (JSON)…</source>
        <translation>&amp;Program İçin (JSON)…</translation>
    </message>
    <message>
        <source>Back to the Game</source>
        <translation>Oyuna Dön</translation>
    </message>
    <message>
        <source>Back to the Menu</source>
        <translation>Menüye Dön</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Dışa Aktar</translation>
    </message>
</context>
<context>
    <name>Sticker</name>
    <message>
        <source>The place for the sticker of board {number}</source>
        <extracomment>A board is one stop of the journey.</extracomment>
        <translation>{number}. durağın çıkartmasının yeri</translation>
    </message>
</context>
<context>
    <name>Stop</name>
    <message>
        <source>{size} against {name}</source>
        <translation>{size}, rakip: {name}</translation>
    </message>
    <message>
        <source>ready to play</source>
        <translation>oynamaya hazır</translation>
    </message>
    <message>
        <source>not open yet</source>
        <translation>henüz açık değil</translation>
    </message>
    <message>
        <source>Board {number}, {size}: {state}</source>
        <extracomment>A board is one stop of the journey.</extracomment>
        <translation>Durak {number}, {size}: {state}</translation>
    </message>
</context>
<context>
    <name>Teams</name>
    <message>
        <source>Team {number}</source>
        <translation>Takım {number}</translation>
    </message>
</context>
<context>
    <name>TermTab</name>
    <message>
        <source>Rounds</source>
        <extracomment>A round is one game that a whole class plays at once, not a turn.</extracomment>
        <translation>Turlar</translation>
    </message>
    <message>
        <source>Play a round with this class, and its report will show here.</source>
        <translation>Bu sınıfla bir tur oyna; raporu burada görünür.</translation>
    </message>
    <message>
        <source>P&amp;upil</source>
        <translation>Öğr&amp;enci</translation>
    </message>
</context>
<context>
    <name>TicTacToe</name>
    <message>
        <source>empty</source>
        <translation>boş</translation>
    </message>
    <message>
        <source>X, {name}</source>
        <translation>X, {name}</translation>
    </message>
    <message>
        <source>O, {name}</source>
        <translation>O, {name}</translation>
    </message>
    <message>
        <source>Get three in a row: across, down or corner to corner.</source>
        <translation>Üçlü sıra yap: yatay, dikey ya da çapraz.</translation>
    </message>
    <message numerus="yes">
        <source>%n empty square(s)</source>
        <translation>
            <numerusform>%n boş kare</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TicTacToeBoard</name>
    <message>
        <source>Board</source>
        <extracomment>The grid of nine squares.</extracomment>
        <translation>Oyun tahtası</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Zaman çizelgesi</translation>
    </message>
    <message>
        <source>Bin</source>
        <extracomment>The bin is the discard pile, not a rubbish bin.</extracomment>
        <translation>Iskarta</translation>
    </message>
</context>
<context>
    <name>Times</name>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n saniye</numerusform>
        </translation>
    </message>
    <message>
        <source>{fraction} seconds</source>
        <translation>{fraction} saniye</translation>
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
        <translation>İpucu</translation>
    </message>
    <message>
        <source>A hint from what has been shown so far (H)</source>
        <translation>Şimdiye kadar görülen kartlardan bir ipucu (H)</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Yeni Oyun</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Sıra sende</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>Konuklar</translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <translation>Çıkar: {name}</translation>
    </message>
    <message>
        <source>Invite your friends</source>
        <translation>Arkadaşlarını davet et</translation>
    </message>
</context>
<context>
    <name>Turns</name>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n galibiyet</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n draw(s)</source>
        <extracomment>Draws are tied games, not drawn cards or drawings.</extracomment>
        <translation>
            <numerusform>%n beraberlik</numerusform>
        </translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Oyun bitti.</translation>
    </message>
    <message>
        <source>{name}&apos;s turn</source>
        <extracomment>A turn is one player&apos;s go, not a round of a class.</extracomment>
        <translation>Sıra: {name}</translation>
    </message>
    <message>
        <source>It&apos;s a draw</source>
        <extracomment>A tied game.</extracomment>
        <translation>Berabere</translation>
    </message>
    <message>
        <source>{name} wins</source>
        <translation>{name} kazandı</translation>
    </message>
    <message>
        <source>Press Space to go on.</source>
        <translation>Devam etmek için Boşluk tuşuna bas.</translation>
    </message>
    <message>
        <source>Your teacher has paused the round.</source>
        <translation>Öğretmenin turu duraklattı.</translation>
    </message>
    <message>
        <source>The round is over.</source>
        <extracomment>A round is one game that a whole class plays at once, not a turn.</extracomment>
        <translation>Tur bitti.</translation>
    </message>
    <message>
        <source>Getting the cards…</source>
        <translation>Kartlar alınıyor…</translation>
    </message>
    <message>
        <source>Your teacher starts the next round.</source>
        <translation>Sonraki turu öğretmenin başlatacak.</translation>
    </message>
    <message>
        <source>Ready for a rematch: {names}</source>
        <translation>Rövanşa hazır: {names}</translation>
    </message>
    <message>
        <source>The host has left</source>
        <translation>Ev sahibi ayrıldı</translation>
    </message>
    <message>
        <source>Waiting for the host</source>
        <translation>Ev sahibi bekleniyor</translation>
    </message>
    <message>
        <source>{name} has left</source>
        <translation>{name} ayrıldı</translation>
    </message>
    <message>
        <source>{names} have left</source>
        <translation>{names} ayrıldı</translation>
    </message>
    <message>
        <source>Waiting for {names}</source>
        <translation>{names} bekleniyor</translation>
    </message>
    <message>
        <source>Row {row}: {columns}</source>
        <translation>Satır {row}: {columns}</translation>
    </message>
</context>
<context>
    <name>UnitDialog</name>
    <message>
        <source>Unit</source>
        <extracomment>A unit is a lesson or chapter of a word list.</extracomment>
        <translation>Ünite</translation>
    </message>
    <message>
        <source>&amp;Unit of the selected pairs</source>
        <translation>&amp;Seçili çiftlerin ünitesi</translation>
    </message>
    <message>
        <source>Choose one, type a new one, or leave it empty.</source>
        <translation>Birini seç, yenisini yaz ya da boş bırak.</translation>
    </message>
    <message>
        <source>Set Unit</source>
        <translation>Üniteyi Ata</translation>
    </message>
</context>
<context>
    <name>UnitPicker</name>
    <message>
        <source>All units</source>
        <extracomment>A unit is a lesson or chapter of a word list.</extracomment>
        <translation>Bütün üniteler</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n ünite</numerusform>
        </translation>
    </message>
    <message>
        <source>Units: {chosen}</source>
        <translation>Üniteler: {chosen}</translation>
    </message>
</context>
<context>
    <name>Variants</name>
    <message>
        <source>helping hand</source>
        <extracomment>Help for a weaker player, not a hand of cards.</extracomment>
        <translation>yardım eli</translation>
    </message>
    <message>
        <source>Buddy</source>
        <translation>Dost</translation>
    </message>
    <message>
        <source>one pair a turn</source>
        <translation>her hamlede bir çift</translation>
    </message>
    <message>
        <source>played before</source>
        <translation>daha önce oynanmış</translation>
    </message>
    <message>
        <source>peek</source>
        <extracomment>A peek shows every card for a few seconds.</extracomment>
        <translation>göz atma</translation>
    </message>
    <message>
        <source>face up</source>
        <translation>açık kartlar</translation>
    </message>
</context>
<context>
    <name>Viewer</name>
    <message>
        <source>Steps of the game</source>
        <translation>Oyunun adımları</translation>
    </message>
    <message>
        <source>Moves</source>
        <extracomment>The steps of a game, each of which moves one card.</extracomment>
        <translation>Adımlar</translation>
    </message>
    <message>
        <source>&amp;Turn</source>
        <extracomment>A turn is one player&apos;s go, not a round of a class.</extracomment>
        <translation>Ha&amp;mle</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Yavaş</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Sakin</translation>
    </message>
    <message>
        <source>Brisk</source>
        <translation>Canlı</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Hızlı</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>En hızlı</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>&amp;Hız</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button: start the playback.</extracomment>
        <translation>Oynat</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Başa dön</translation>
    </message>
    <message>
        <source>Back one turn</source>
        <translation>Bir hamle geri</translation>
    </message>
    <message>
        <source>Back one card</source>
        <translation>Bir kart geri</translation>
    </message>
    <message>
        <source>Forward one card</source>
        <translation>Bir kart ileri</translation>
    </message>
    <message>
        <source>Forward one turn</source>
        <translation>Bir hamle ileri</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>Sona git</translation>
    </message>
    <message>
        <source>of {turns} · step {step} of {steps}</source>
        <translation>/ {turns} · adım {step} / {steps}</translation>
    </message>
    <message>
        <source>of {turns}</source>
        <extracomment>It follows the number of a turn: turn 5 of 14.</extracomment>
        <translation>/ {turns}</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Duraklat</translation>
    </message>
</context>
<context>
    <name>WaitingSheet</name>
    <message>
        <source>The game goes on by itself when the connection is back. Anyone who has closed it chooses Continue on the menu.</source>
        <translation>Bağlantı geri gelince oyun kendiliğinden devam eder. Oyunu kapatan varsa menüden &quot;Devam Et&quot;i seçsin.</translation>
    </message>
    <message>
        <source>Let a Computer Play for {name}</source>
        <translation>{name} Yerine Bilgisayar Oynasın</translation>
    </message>
    <message>
        <source>Play for {name} Here</source>
        <translation>{name} Yerine Burada Oyna</translation>
    </message>
    <message>
        <source>The game is saved. To finish it together later, everyone chooses Continue on the menu.</source>
        <translation>Oyun kaydedildi. Daha sonra birlikte bitirmek için herkes menüde Devam Et’i seçer.</translation>
    </message>
    <message>
        <source>The game starts when everyone has it on their screen.</source>
        <translation>Oyun, herkesin ekranında göründüğünde başlar.</translation>
    </message>
</context>
<context>
    <name>WebInvitation</name>
    <message>
        <source>A QR code that leads to this game</source>
        <translation>Bu oyuna götüren bir QR kodu</translation>
    </message>
    <message>
        <source>On a phone or tablet</source>
        <translation>Telefonda veya tablette</translation>
    </message>
    <message>
        <source>Point its camera at the QR code. There is nothing to install.</source>
        <translation>Kamerayı QR koduna tut. Bir şey yüklemek gerekmez.</translation>
    </message>
    <message>
        <source>No camera? Open this address in a browser:</source>
        <translation>Kamera yok mu? Bu adresi bir tarayıcıda aç:</translation>
    </message>
    <message>
        <source>The address to open in a browser: {address}</source>
        <translation>Tarayıcıda açılacak adres: {address}</translation>
    </message>
    <message>
        <source>Number: {number}</source>
        <translation>Numara: {number}</translation>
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
        <translation>Adın</translation>
    </message>
    <message>
        <source>Your picture</source>
        <translation>Resmin</translation>
    </message>
    <message>
        <source>The number on the host&apos;s screen</source>
        <translation>Ev sahibinin ekranındaki numara</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Katıl</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Oyuncular</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Daha Fazla</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ses</translation>
    </message>
    <message>
        <source>Show waves, claps and laughs</source>
        <translation>Selam, alkış ve gülüşleri göster</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Çık</translation>
    </message>
    <message>
        <source>you</source>
        <comment>beside the name of the player who is reading</comment>
        <translation>sen</translation>
    </message>
    <message>
        <source>Looking for the host… The game goes on by itself.</source>
        <translation>Ev sahibi aranıyor… Oyun kendiliğinden sürecek.</translation>
    </message>
    <message>
        <source>You are in. Your teacher starts the round.</source>
        <translation>Katıldın. Turu öğretmenin başlatacak.</translation>
    </message>
    <message>
        <source>You are in. The game of {game} starts when everyone has joined.</source>
        <translation>Masadasın. Herkes katılınca {game} oyunu başlayacak.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Sıra sende</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>İpucu</translation>
    </message>
    <message>
        <source>{name}: {figures}, playing</source>
        <translation>{name}: {figures}, oynuyor</translation>
    </message>
    <message>
        <source>{name}: {figures}</source>
        <translation>{name}: {figures}</translation>
    </message>
    <message>
        <source>{name} (you)</source>
        <translation>{name} (sen)</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Rövanş</translation>
    </message>
</context>
<context>
    <name>WonPairs</name>
    <message>
        <source>Click to see the pairs</source>
        <translation>Çiftleri görmek için tıkla</translation>
    </message>
    <message>
        <source>Won by {name}: {pairs}</source>
        <translation>{name} topladı: {pairs}</translation>
    </message>
</context>
<context>
    <name>_HandButton</name>
    <message>
        <source>A helping hand lights up a match that has been shown, unless its player is ahead.</source>
        <extracomment>A match is two cards that belong together, not a contest.</extracomment>
        <translation>Yardım eli, oyuncu önde değilse daha önce görülmüş bir eşleşmeyi aydınlatır.</translation>
    </message>
</context>
<context>
    <name>_Model</name>
    <message>
        <source>Front</source>
        <extracomment>The first card of a pair, as on a flash card.</extracomment>
        <translation>Ön yüz</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>The second card of a pair, not the patterned side or a way back.</extracomment>
        <translation>Arka yüz</translation>
    </message>
    <message>
        <source>Unit</source>
        <extracomment>A unit is a lesson or chapter of a word list.</extracomment>
        <translation>Ünite</translation>
    </message>
    <message>
        <source>Row {row}, {side}: {card}</source>
        <comment>the side is Front or Back</comment>
        <translation>Satır {row}, {side}: {card}</translation>
    </message>
    <message>
        <source>empty</source>
        <comment>a cell</comment>
        <translation>boş</translation>
    </message>
</context>
<context>
    <name>_Slip</name>
    <message>
        <source>Making a code…</source>
        <translation>Kod hazırlanıyor…</translation>
    </message>
    <message>
        <source>Copy</source>
        <extracomment>A verb: copy the code.</extracomment>
        <translation>Kopyala</translation>
    </message>
    <message>
        <source>Copy the code of player {number}</source>
        <translation>{number}. oyuncunun kodunu kopyala</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Çıkar</translation>
    </message>
    <message>
        <source>Use a Code</source>
        <translation>Kod Kullan</translation>
    </message>
    <message>
        <source>Remove player {number}</source>
        <translation>{number}. oyuncuyu çıkar</translation>
    </message>
    <message>
        <source>Use a code for player {number}</source>
        <translation>{number}. oyuncu için kod kullan</translation>
    </message>
    <message>
        <source>No code is needed.</source>
        <translation>Kod gerekmez.</translation>
    </message>
    <message>
        <source>Waiting for player {number}</source>
        <translation>{number}. oyuncu bekleniyor</translation>
    </message>
    <message>
        <source>The code is copied.</source>
        <translation>Kod kopyalandı.</translation>
    </message>
    <message>
        <source>{name} has joined</source>
        <translation>{name} katıldı</translation>
    </message>
    <message>
        <source>Ready to play</source>
        <translation>Oynamaya hazır</translation>
    </message>
</context>
</TS>

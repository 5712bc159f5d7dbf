<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES">
<context>
    <name></name>
    <message>
        <source>Install Card Suite again.</source>
        <translation>Vuelve a instalar Card Suite.</translation>
    </message>
    <message>
        <source>In the Card Suite folder, run: {command}</source>
        <translation>En la carpeta de Card Suite, ejecuta: {command}</translation>
    </message>
    <message>
        <source>the name &quot;{name}&quot; is longer than {limit} characters</source>
        <translation>el nombre «{name}» tiene más de {limit} caracteres</translation>
    </message>
    <message>
        <source>the name &quot;{name}&quot; holds a control character</source>
        <translation>el nombre «{name}» contiene un carácter de control</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>es una carpeta, no un archivo</translation>
    </message>
    <message>
        <source>the file is too large: the limit is {size} MiB</source>
        <translation>el archivo es demasiado grande: el límite es de {size} MiB</translation>
    </message>
    <message>
        <source>no such file or folder</source>
        <translation>no existe ese archivo o carpeta</translation>
    </message>
    <message>
        <source>permission denied</source>
        <translation>permiso denegado</translation>
    </message>
    <message>
        <source>{cause}</source>
        <translation>{cause}</translation>
    </message>
    <message>
        <source>this is not a text file</source>
        <translation>no es un archivo de texto</translation>
    </message>
    <message>
        <source>with --mailbox this computer serves nothing, so it takes no --listen</source>
        <translation>con --mailbox este ordenador no sirve nada, así que no admite --listen</translation>
    </message>
    <message>
        <source>a game with guests is shuffled in secret, so it takes no --deal</source>
        <translation>una partida con invitados se baraja en secreto, así que no admite --deal</translation>
    </message>
    <message>
        <source>--start-at is 1 to {limit}</source>
        <translation>--start-at va de 1 a {limit}</translation>
    </message>
    <message>
        <source>a class&apos;s --pace is a number of seconds</source>
        <translation>para una clase, --pace es un número de segundos</translation>
    </message>
    <message>
        <source>--columns and --separator go with --deck</source>
        <translation>--columns y --separator se usan con --deck</translation>
    </message>
    <message>
        <source>{name} was skipped: {cause}</source>
        <translation>se omitió {name}: {cause}</translation>
    </message>
    <message>
        <source>{error} ({note})</source>
        <translation>{error} ({note})</translation>
    </message>
    <message>
        <source>the deck&apos;s name was shortened to {limit} characters</source>
        <translation>el nombre de la baraja se acortó a {limit} caracteres</translation>
    </message>
    <message>
        <source>{name} looks the same as {other}</source>
        <translation>{name} se ve igual que {other}</translation>
    </message>
    <message>
        <source>too long: a card holds {limit} characters</source>
        <translation>texto muy largo: en una carta caben {limit} caracteres</translation>
    </message>
    <message>
        <source>a repeat of row {row}</source>
        <translation>repite la fila {row}</translation>
    </message>
    <message>
        <source>only half a pair: &quot;{text}&quot;</source>
        <extracomment>A row that has only one of its two cards.</extracomment>
        <translation>solo media pareja: «{text}»</translation>
    </message>
    <message>
        <source>too long: a picture&apos;s name holds {limit} characters</source>
        <translation>demasiado largo: el nombre de una imagen admite {limit} caracteres</translation>
    </message>
    <message>
        <source>a deck needs at least {least} pairs; this has {found}</source>
        <translation>una baraja necesita al menos {least} parejas; esta tiene {found}</translation>
    </message>
    <message>
        <source>a deck needs two pairs that have no card in common</source>
        <translation>una baraja necesita dos parejas sin ninguna carta en común</translation>
    </message>
    <message>
        <source>the list is too long: the limit is {limit} pairs</source>
        <translation>la lista es demasiado larga: el límite es de {limit} parejas</translation>
    </message>
    <message>
        <source>too many pictures: the limit is {limit}</source>
        <translation>demasiadas imágenes: el límite es de {limit}</translation>
    </message>
    <message>
        <source>Sums to 10</source>
        <extracomment>Sums whose answer is at most this number, not the ways to make it.</extracomment>
        <translation>Sumas hasta 10</translation>
    </message>
    <message>
        <source>Sums to 20</source>
        <extracomment>Sums whose answer is at most this number, not the ways to make it.</extracomment>
        <translation>Sumas hasta 20</translation>
    </message>
    <message>
        <source>Times tables</source>
        <translation>Tablas de multiplicar</translation>
    </message>
    <message>
        <source>Capital and small letters</source>
        <translation>Mayúsculas y minúsculas</translation>
    </message>
    <message>
        <source>Numbers with dots</source>
        <translation>Números y puntos</translation>
    </message>
    <message>
        <source>Clocks</source>
        <translation>Relojes</translation>
    </message>
    <message>
        <source>Fractions</source>
        <translation>Fracciones</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>manzana</translation>
    </message>
    <message>
        <source>balloon</source>
        <translation>globo</translation>
    </message>
    <message>
        <source>bee</source>
        <translation>abeja</translation>
    </message>
    <message>
        <source>boat</source>
        <translation>barco</translation>
    </message>
    <message>
        <source>butterfly</source>
        <translation>mariposa</translation>
    </message>
    <message>
        <source>car</source>
        <translation>coche</translation>
    </message>
    <message>
        <source>cat</source>
        <translation>gato</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>corona</translation>
    </message>
    <message>
        <source>duck</source>
        <translation>pato</translation>
    </message>
    <message>
        <source>elephant</source>
        <translation>elefante</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>pez</translation>
    </message>
    <message>
        <source>flower</source>
        <translation>flor</translation>
    </message>
    <message>
        <source>frog</source>
        <translation>rana</translation>
    </message>
    <message>
        <source>house</source>
        <translation>casa</translation>
    </message>
    <message>
        <source>key</source>
        <translation>llave</translation>
    </message>
    <message>
        <source>ladybird</source>
        <translation>mariquita</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>luna</translation>
    </message>
    <message>
        <source>mushroom</source>
        <translation>hongo</translation>
    </message>
    <message>
        <source>owl</source>
        <translation>búho</translation>
    </message>
    <message>
        <source>rainbow</source>
        <translation>arcoíris</translation>
    </message>
    <message>
        <source>rocket</source>
        <translation>cohete</translation>
    </message>
    <message>
        <source>snail</source>
        <translation>caracol</translation>
    </message>
    <message>
        <source>star</source>
        <translation>estrella</translation>
    </message>
    <message>
        <source>sun</source>
        <translation>sol</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>árbol</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>paraguas</translation>
    </message>
    <message>
        <source>Playing cards</source>
        <translation>Naipes</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Dibujos</translation>
    </message>
    <message>
        <source>it is over {limit} MB</source>
        <translation>ocupa más de {limit} MB</translation>
    </message>
    <message>
        <source>it is over {limit} pixels wide or high</source>
        <translation>tiene más de {limit} píxeles de ancho o de alto</translation>
    </message>
    <message>
        <source>it is over {limit} megapixels</source>
        <translation>tiene más de {limit} megapíxeles</translation>
    </message>
    <message>
        <source>it is not in a format that can be read, such as JPEG or PNG</source>
        <translation>no está en un formato que se pueda leer, como JPEG o PNG</translation>
    </message>
    <message>
        <source>it is too large for this computer&apos;s memory</source>
        <translation>es demasiado grande para la memoria de este ordenador</translation>
    </message>
    <message>
        <source>it is damaged or cut short</source>
        <translation>el archivo está dañado o incompleto</translation>
    </message>
    <message>
        <source>this kind of document is not read: copy the list, and paste it</source>
        <translation>este tipo de documento no se lee: copia la lista y pégala</translation>
    </message>
    <message>
        <source>this kind of spreadsheet is not read: export it as Excel or CSV</source>
        <translation>no se lee este tipo de hoja de cálculo: expórtala como Excel o CSV</translation>
    </message>
    <message>
        <source>archives are not read: unpack it, and open the list or folder in it</source>
        <translation>no se leen archivos comprimidos: descomprímelo y abre la lista o la carpeta que contiene</translation>
    </message>
    <message>
        <source>{kind}: {way_out}</source>
        <translation>{kind}: {way_out}</translation>
    </message>
    <message>
        <source>the list is too long: the limit is {limit} lines</source>
        <translation>la lista es demasiado larga: el límite es de {limit} líneas</translation>
    </message>
    <message>
        <source>the list is too large: the limit is {size} MiB</source>
        <translation>la lista es demasiado grande: el límite es de {size} MiB</translation>
    </message>
    <message>
        <source>there is no column {column}: the last is {last}</source>
        <translation>no hay columna {column}: la última es la {last}</translation>
    </message>
    <message>
        <source>not in the table: &quot;{text}&quot;</source>
        <extracomment>A table here has rows and columns.</extracomment>
        <translation>fuera de la tabla: «{text}»</translation>
    </message>
    <message>
        <source>a heading: &quot;{text}&quot;</source>
        <translation>un título: «{text}»</translation>
    </message>
    <message>
        <source>the header: &quot;{text}&quot;</source>
        <translation>el encabezado: «{text}»</translation>
    </message>
    <message>
        <source>there is no sheet &quot;{name}&quot;; the sheets are: {names}</source>
        <translation>no hay ninguna hoja «{name}»; las hojas son: {names}</translation>
    </message>
    <message>
        <source>this spreadsheet has a password: save a copy without one</source>
        <translation>esta hoja de cálculo tiene contraseña: guarda una copia sin ella</translation>
    </message>
    <message>
        <source>this file is damaged, or is no spreadsheet: save it as CSV</source>
        <translation>este archivo está dañado o no es una hoja de cálculo: guárdalo como CSV</translation>
    </message>
    <message>
        <source>the spreadsheet is too large, has a stray cell far from the rest, or is damaged: copy the list to a new one</source>
        <translation>la hoja de cálculo es demasiado grande, tiene una celda suelta lejos de las demás o está dañada: copia la lista en una nueva</translation>
    </message>
    <message>
        <source>this deck file is damaged: ask for it again</source>
        <translation>este archivo de baraja está dañado: pídelo otra vez</translation>
    </message>
    <message>
        <source>this deck file needs a newer version of Card Suite</source>
        <translation>este archivo de baraja necesita una versión más reciente de Card Suite</translation>
    </message>
    <message>
        <source>long names on cards were shortened to {limit} characters</source>
        <translation>los nombres largos de las cartas se acortaron a {limit} caracteres</translation>
    </message>
    <message>
        <source>the sound of &quot;{name}&quot; is damaged, and was skipped</source>
        <translation>el sonido de «{name}» está dañado y se omitió</translation>
    </message>
    <message>
        <source>the deck is too large for one file: the limit is {size} MiB</source>
        <translation>la baraja no cabe en un solo archivo: el límite es de {size} MiB</translation>
    </message>
    <message>
        <source>other sheets were left out: {names}</source>
        <translation>se omitieron otras hojas: {names}</translation>
    </message>
    <message>
        <source>these sounds are not in the list&apos;s folder: {names}</source>
        <translation>estos sonidos no están en la carpeta de la lista: {names}</translation>
    </message>
    <message>
        <source>only the first {limit} sounds were kept</source>
        <translation>solo se conservaron los primeros {limit} sonidos</translation>
    </message>
    <message>
        <source>row {row}: left out, {cause}</source>
        <translation>fila {row}: omitida, {cause}</translation>
    </message>
    <message>
        <source>columns read: {used}; left out: {unused}</source>
        <translation>columnas leídas: {used}; omitidas: {unused}</translation>
    </message>
    <message>
        <source>a game has {low} to {high} pairs</source>
        <translation>una partida tiene de {low} a {high} parejas</translation>
    </message>
    <message>
        <source>a deal number is 0 to {high}</source>
        <translation>el número de reparto va de 0 a {high}</translation>
    </message>
    <message>
        <source>a peek is 0 to {limit} seconds</source>
        <translation>el vistazo dura de 0 a {limit} segundos</translation>
    </message>
    <message>
        <source>the pace is 0 to {limit} seconds, or &quot;click&quot;</source>
        <translation>el ritmo es de 0 a {limit} segundos, o &quot;click&quot;</translation>
    </message>
    <message>
        <source>a player needs a name other than &quot;Nobody&quot;</source>
        <translation>un jugador necesita un nombre que no sea «Nadie»</translation>
    </message>
    <message>
        <source>this game needs a second player: a name or a computer</source>
        <translation>este juego necesita un segundo jugador: un nombre o una máquina</translation>
    </message>
    <message>
        <source>this game seats at most {limit} players</source>
        <translation>este juego admite como máximo {limit} jugadores</translation>
    </message>
    <message>
        <source>two players are named &quot;{name}&quot;: change one name</source>
        <translation>hay dos jugadores que se llaman «{name}»: cambia uno de los nombres</translation>
    </message>
    <message>
        <source>there is no level &quot;{level}&quot;: the levels are {levels}</source>
        <translation>no existe el nivel «{level}»: los niveles son {levels}</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is to be helped, but is not a player</source>
        <translation>se pidió ayuda para «{name}», pero no está entre los jugadores</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>el archivo está vacío</translation>
    </message>
    <message>
        <source>the file has no numbers: a game starts with a line of two counts</source>
        <translation>el archivo no tiene números: una partida empieza con una línea con dos cantidades</translation>
    </message>
    <message>
        <source>two counts are needed: the table deck&apos;s size and each player&apos;s</source>
        <extracomment>A deck here is a player&apos;s or the table&apos;s pile in the shedding game.</extracomment>
        <translation>hacen falta dos cantidades: el tamaño del mazo de la mesa y el del mazo de cada jugador</translation>
    </message>
    <message>
        <source>too few cards: expected {expected}, found {found}</source>
        <translation>faltan cartas: debería haber {expected} y hay {found}</translation>
    </message>
    <message>
        <source>too many cards: expected {expected}, found {found}</source>
        <translation>sobran cartas: debería haber {expected} y hay {found}</translation>
    </message>
    <message>
        <source>the count &quot;{text}&quot; is out of range: counts are 0 to {limit}</source>
        <translation>la cantidad «{text}» está fuera de rango: las cantidades van de 0 a {limit}</translation>
    </message>
    <message>
        <source>a card cannot be 0</source>
        <translation>una carta no puede ser 0</translation>
    </message>
    <message>
        <source>the card &quot;{text}&quot; is out of range: cards are -{limit} to {limit}</source>
        <translation>la carta «{text}» está fuera de rango: las cartas van de -{limit} a {limit}</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is ambiguous: write a card without a thousands separator, and put a space between cards</source>
        <translation>«{text}» es ambiguo: escribe las cartas sin separador de miles y con un espacio entre una y otra</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is a fraction, not a whole number</source>
        <translation>«{text}» es una fracción, no un número entero</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is not a whole number</source>
        <translation>«{text}» no es un número entero</translation>
    </message>
    <message>
        <source>Everyday games</source>
        <translation>Partidas comunes</translation>
    </message>
    <message>
        <source>One to three cards each</source>
        <translation>De una a tres cartas por jugador</translation>
    </message>
    <message>
        <source>Equal cards</source>
        <translation>Cartas iguales</translation>
    </message>
    <message>
        <source>Negative cards</source>
        <translation>Cartas negativas</translation>
    </message>
    <message>
        <source>Turns that move many cards</source>
        <extracomment>A turn is one player&apos;s go, not a round of a class.</extracomment>
        <translation>Turnos que mueven muchas cartas</translation>
    </message>
    <message>
        <source>A giver with too few cards</source>
        <translation>Faltan cartas para dar</translation>
    </message>
    <message>
        <source>Each way of ending</source>
        <translation>Todos los finales</translation>
    </message>
    <message>
        <source>No turns to play</source>
        <translation>Sin turnos que jugar</translation>
    </message>
    <message>
        <source>The largest values</source>
        <translation>Los valores más grandes</translation>
    </message>
    <message>
        <source>The largest decks</source>
        <extracomment>A deck here is a player&apos;s or the table&apos;s pile in the shedding game.</extracomment>
        <translation>Los mazos más grandes</translation>
    </message>
    <message>
        <source>Your own games</source>
        <translation>Tus propias partidas</translation>
    </message>
    <message>
        <source>a folder must hold 1 to {limit} games</source>
        <translation>la carpeta debe tener de 1 a {limit} partidas</translation>
    </message>
    <message>
        <source>a different file is already there</source>
        <translation>ya hay otro archivo distinto en ese lugar</translation>
    </message>
    <message>
        <source>equal cards land</source>
        <translation>las cartas iguales también pasan</translation>
    </message>
    <message>
        <source>cards are compared by size, without their signs</source>
        <translation>las cartas se comparan por su valor absoluto, sin el signo</translation>
    </message>
    <message>
        <source>every deck is read from top to bottom</source>
        <extracomment>A deck here is a player&apos;s or the table&apos;s pile in the shedding game.</extracomment>
        <translation>todos los mazos se leen de arriba abajo</translation>
    </message>
    <message>
        <source>the table deck is read from top to bottom</source>
        <translation>el mazo de la mesa se lee de arriba abajo</translation>
    </message>
    <message>
        <source>the players&apos; decks are read from top to bottom</source>
        <translation>los mazos de los jugadores se leen de arriba abajo</translation>
    </message>
    <message>
        <source>the second player starts, or a card&apos;s sign is read the other way</source>
        <translation>empieza el jugador 2, o el signo de las cartas se lee al revés</translation>
    </message>
    <message>
        <source>the receiver&apos;s top card is not read again after a card lands</source>
        <translation>la carta superior de quien recibe no se vuelve a leer después de que pasa una carta</translation>
    </message>
    <message>
        <source>a giver with too few cards gives none</source>
        <translation>quien no tiene suficientes cartas para dar no da ninguna</translation>
    </message>
    <message>
        <source>play stops at a giver with too few cards, before any are given</source>
        <translation>el juego se detiene si alguien no tiene suficientes cartas para dar, antes de que dé ninguna</translation>
    </message>
    <message>
        <source>a giver with too few cards bins the cards that it lacks</source>
        <extracomment>The bin is the discard pile, not a rubbish bin.</extracomment>
        <translation>quien no tiene suficientes cartas para dar manda al descarte las que le faltan</translation>
    </message>
    <message>
        <source>the giver has too few cards, and its empty deck is read</source>
        <translation>quien da no tiene suficientes cartas y se lee su mazo vacío</translation>
    </message>
    <message>
        <source>play goes on after a deck is empty</source>
        <translation>se sigue jugando después de vaciarse un mazo</translation>
    </message>
    <message>
        <source>play goes on after a deck is empty, and nothing lands on it</source>
        <translation>se sigue jugando después de vaciarse un mazo, y ninguna carta pasa a él</translation>
    </message>
    <message>
        <source>play goes on after a deck is empty, with 0 as its top card</source>
        <translation>se sigue jugando después de vaciarse un mazo, con un 0 como su carta superior</translation>
    </message>
    <message>
        <source>play goes on after a deck is empty, until it is asked for a card</source>
        <translation>se sigue jugando después de vaciarse un mazo, hasta que se le pide una carta</translation>
    </message>
    <message>
        <source>only one player&apos;s deck is tested for empty after a turn</source>
        <translation>tras un turno solo se comprueba si está vacío el mazo de un jugador</translation>
    </message>
    <message>
        <source>the wrong deck is tested for empty while one player gives</source>
        <translation>se comprueba si está vacío el mazo equivocado mientras un jugador da</translation>
    </message>
    <message>
        <source>one turn too many is played after a player&apos;s deck is empty</source>
        <translation>se juega un turno de más después de vaciarse el mazo de un jugador</translation>
    </message>
    <message>
        <source>one turn too many is played after the table deck is empty</source>
        <translation>se juega un turno de más después de vaciarse el mazo de la mesa</translation>
    </message>
    <message>
        <source>the last table card is never played</source>
        <translation>la última carta de la mesa nunca se juega</translation>
    </message>
    <message>
        <source>counting stops at a large table card</source>
        <translation>se deja de contar ante una carta de la mesa grande</translation>
    </message>
    <message>
        <source>a card is held in 16 bits</source>
        <translation>cada carta se guarda en 16 bits</translation>
    </message>
    <message>
        <source>there are no turns to play</source>
        <translation>no hay turnos que jugar</translation>
    </message>
    <message>
        <source>a deck grows past 1,000 cards</source>
        <translation>un mazo llega a tener más de 1000 cartas</translation>
    </message>
    <message>
        <source>the table deck starts empty</source>
        <translation>el mazo de la mesa empieza vacío</translation>
    </message>
    <message>
        <source>Most likely, a card is drawn before the table deck is tested for empty.</source>
        <extracomment>Drawn means taken from the pile.</extracomment>
        <translation>Lo más probable es que se robe una carta antes de comprobar si el mazo de la mesa está vacío.</translation>
    </message>
    <message>
        <source>Most likely, a deck holds only 1,000 cards. It needs room for 2,000.</source>
        <translation>Lo más probable es que en un mazo solo quepan 1000 cartas. Necesita sitio para 2000.</translation>
    </message>
    <message>
        <source>the bin gets more than 100 cards</source>
        <extracomment>The bin is the discard pile, not a rubbish bin.</extracomment>
        <translation>van más de 100 cartas al descarte</translation>
    </message>
    <message>
        <source>a table card asks for far more cards than there are</source>
        <translation>una carta de la mesa pide muchas más cartas de las que hay</translation>
    </message>
    <message>
        <source>a table card asks for more than 1,000 cards</source>
        <translation>una carta de la mesa pide más de 1000 cartas</translation>
    </message>
    <message>
        <source>a card is above 1,000 or below -1,000</source>
        <translation>una carta es mayor que 1000 o menor que -1000</translation>
    </message>
    <message>
        <source>a deck starts with more than 100 cards</source>
        <translation>un mazo empieza con más de 100 cartas</translation>
    </message>
    <message>
        <source>the giver has too few cards</source>
        <translation>quien da no tiene suficientes cartas</translation>
    </message>
    <message>
        <source>Wrong answers</source>
        <translation>Respuestas incorrectas</translation>
    </message>
    <message>
        <source>Words around the right number</source>
        <translation>Texto junto al número correcto</translation>
    </message>
    <message>
        <source>Crashes</source>
        <translation>Errores de ejecución</translation>
    </message>
    <message>
        <source>No answer in time</source>
        <translation>Sin respuesta a tiempo</translation>
    </message>
    <message>
        <source>Too much output</source>
        <translation>Salida demasiado larga</translation>
    </message>
    <message>
        <source>{right} of {games} right ({percent}%)</source>
        <translation>Aciertos: {right} de {games} ({percent}%)</translation>
    </message>
    <message>
        <source>{kind}: {count}</source>
        <translation>{kind}: {count}</translation>
    </message>
    <message>
        <source>Not tried, because it never answered: {count}</source>
        <translation>Sin probar, porque nunca respondió: {count}</translation>
    </message>
    <message>
        <source>Print the number alone.</source>
        <translation>Imprime solo el número.</translation>
    </message>
    <message>
        <source>{one}, and {other}</source>
        <translation>{one}, y {other}</translation>
    </message>
    <message>
        <source>{count} of your {total} failures are those of a game in which {mistake}.</source>
        <translation>{count} de tus {total} fallos son los de un juego en el que {mistake}.</translation>
    </message>
    <message>
        <source>{count} of your {total} wrong answers are those of a game in which {mistake}.</source>
        <translation>{count} de tus {total} respuestas incorrectas son las de un juego en el que {mistake}.</translation>
    </message>
    <message>
        <source>Your answers are those of a game in which {mistake}.</source>
        <translation>Tus respuestas son las de un juego en el que {mistake}.</translation>
    </message>
    <message>
        <source>It goes wrong only in games in which {case}.</source>
        <translation>Solo falla en las partidas en las que {case}.</translation>
    </message>
    <message>
        <source>{count} of your {total} failures are in games in which {case}.</source>
        <translation>{count} de tus {total} fallos se dan en partidas en las que {case}.</translation>
    </message>
    <message>
        <source>{sentence} {next}</source>
        <translation>{sentence} {next}</translation>
    </message>
    <message>
        <source>Another fault shows in a second game. Cards in it: {count}.</source>
        <translation>Una segunda partida muestra otro fallo. Cartas que tiene: {count}.</translation>
    </message>
    <message>
        <source>status {status}</source>
        <translation>código de salida {status}</translation>
    </message>
    <message>
        <source>signal {signal}</source>
        <translation>señal {signal}</translation>
    </message>
    <message>
        <source>crashed ({how}{said})</source>
        <translation>terminó con un error ({how}{said})</translation>
    </message>
    <message>
        <source>did not finish in time</source>
        <translation>no terminó a tiempo</translation>
    </message>
    <message>
        <source>printed too much</source>
        <translation>imprimió demasiado</translation>
    </message>
    <message>
        <source>printed &quot;{output}&quot;</source>
        <translation>imprimió «{output}»</translation>
    </message>
    <message>
        <source>printed nothing</source>
        <translation>no imprimió nada</translation>
    </message>
    <message>
        <source>The answer is {answer}, and your program {did}.</source>
        <translation>La respuesta es {answer}, y tu programa {did}.</translation>
    </message>
    <message>
        <source>was stopped for using over {size} GiB of memory</source>
        <translation>se detuvo por usar más de {size} GiB de memoria</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; could not be run: {cause}</source>
        <translation>no se pudo ejecutar «{name}»: {cause}</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is not the address of a server, like ws://example.org:4000/v1</source>
        <translation>«{text}» no es la dirección de un servidor, como ws://example.org:4000/v1</translation>
    </message>
    <message>
        <source>type the address as the host sees it, like 192.168.1.5</source>
        <translation>escribe la dirección tal como la ve el anfitrión, por ejemplo 192.168.1.5</translation>
    </message>
    <message>
        <source>Someone typed a wrong code, and was not let in. Here is a new one.</source>
        <translation>Alguien escribió un código incorrecto y no pudo entrar. Aquí tienes uno nuevo.</translation>
    </message>
    <message>
        <source>That friend did not stay. Here is a new code.</source>
        <translation>Esa persona no se quedó. Aquí tienes un código nuevo.</translation>
    </message>
    <message>
        <source>The connection to the server was broken, so the old code no longer works. Here is a new one.</source>
        <translation>Se cortó la conexión con el servidor, así que el código anterior ya no sirve. Aquí tienes uno nuevo.</translation>
    </message>
    <message>
        <source>That friend has another version of Card Suite. You both need the same one.</source>
        <translation>Esa persona tiene otra versión de Card Suite. Hace falta la misma en los dos ordenadores.</translation>
    </message>
    <message>
        <source>the server at {address} cannot be reached</source>
        <translation>no se puede conectar con el servidor {address}</translation>
    </message>
    <message>
        <source>that code is wrong. The host now has a new one: ask for it</source>
        <translation>ese código es incorrecto. El anfitrión ya tiene uno nuevo: pídeselo</translation>
    </message>
    <message>
        <source>no game has that code. A code works only once: ask for the one that is shown now</source>
        <translation>ninguna partida tiene ese código. Cada código sirve una sola vez: pide el que se muestra ahora</translation>
    </message>
    <message>
        <source>no game was found on this network</source>
        <translation>no se encontró ninguna partida en esta red</translation>
    </message>
    <message>
        <source>nothing answers at that address. Check it, and the connection</source>
        <translation>nada responde en esa dirección. Revisa la dirección y la conexión</translation>
    </message>
    <message>
        <source>the host has another version of Card Suite. You both need the same one</source>
        <translation>el anfitrión tiene otra versión de Card Suite. Hace falta la misma en los dos ordenadores</translation>
    </message>
    <message>
        <source>the server refuses connections, and says: {reason}</source>
        <translation>el servidor rechaza las conexiones y dice: {reason}</translation>
    </message>
    <message>
        <source>the game has gone on without you: the host gave your seat away</source>
        <translation>la partida siguió sin ti: el anfitrión cedió tu sitio</translation>
    </message>
    <message>
        <source>the host has gone. Ask for a new code</source>
        <translation>el anfitrión se fue. Pide un código nuevo</translation>
    </message>
    <message>
        <source>Your games were saved by a newer Card Suite, so {path} is left untouched and nothing is being saved. Update Card Suite to use it.</source>
        <translation>Tus partidas se guardaron con una versión más reciente de Card Suite, así que {path} queda intacto y no se está guardando nada. Actualiza Card Suite para usarlo.</translation>
    </message>
    <message>
        <source>the folder has gone; its drive may be disconnected</source>
        <translation>la carpeta ha desaparecido; puede que su unidad esté desconectada</translation>
    </message>
    <message>
        <source>Nothing can be saved in {folder} just now ({cause}). Play on: while this window is open, everything is kept and will be saved as soon as it can be.</source>
        <translation>Ahora mismo no se puede guardar nada en {folder} ({cause}). Sigue jugando: mientras esta ventana esté abierta, todo se conserva y se guardará en cuanto sea posible.</translation>
    </message>
    <message>
        <source>The file of saved games was damaged, and has been rebuilt. Games recovered: {games}. The damaged file is kept as {path}.</source>
        <translation>El archivo de partidas guardadas estaba dañado y se ha reconstruido. Partidas recuperadas: {games}. El archivo dañado se conserva como {path}.</translation>
    </message>
    <message>
        <source>The file of saved games was missing, and has been rebuilt.</source>
        <translation>Faltaba el archivo de partidas guardadas y se ha reconstruido.</translation>
    </message>
    <message>
        <source>{repair} Games restored from the latest backup: {restored}.</source>
        <translation>{repair} Partidas restauradas de la última copia de seguridad: {restored}.</translation>
    </message>
    <message>
        <source>a deck needs a name</source>
        <translation>la baraja necesita un nombre</translation>
    </message>
    <message>
        <source>there is already a deck named &quot;{name}&quot;</source>
        <translation>ya hay una baraja llamada «{name}»</translation>
    </message>
    <message>
        <source>the data folder is in {name}, but there is no such user</source>
        <translation>la carpeta de datos está en {name}, pero ese usuario no existe</translation>
    </message>
    <message>
        <source>this player has played against &quot;{name}&quot;, so the two cannot be one player</source>
        <translation>esta persona ha jugado contra «{name}», así que no pueden ser el mismo jugador</translation>
    </message>
    <message>
        <source>there is no deck, file or folder named &quot;{name}&quot;; the decks are: {names}</source>
        <translation>no hay ninguna baraja, archivo ni carpeta con el nombre «{name}»; las barajas son: {names}</translation>
    </message>
    <message>
        <source>Memory</source>
        <extracomment>The name of the game of finding pairs, not a computer&apos;s memory.</extracomment>
        <translation>Memoria</translation>
    </message>
    <message>
        <source>Find the pairs with friends, alone or against the computer.</source>
        <translation>Encuentra las parejas con amigos, a solas o contra la máquina.</translation>
    </message>
    <message>
        <source>Shedding Game</source>
        <extracomment>A card game whose players try to get rid of their cards.</extracomment>
        <translation>Juego de descarte</translation>
    </message>
    <message>
        <source>Open a game file and watch it, with every card explained.</source>
        <translation>Abre una partida y mírala, explicada carta por carta.</translation>
    </message>
    <message>
        <source>Tic-Tac-Toe</source>
        <translation>Tres en raya</translation>
    </message>
    <message>
        <source>Get three in a row before a friend or the computer does.</source>
        <extracomment>A row is a line of three marks.</extracomment>
        <translation>Haz tres en raya antes que un amigo o la máquina.</translation>
    </message>
    <message>
        <source>choose a program, or type the command that runs it</source>
        <translation>elige un programa o escribe el comando que lo ejecuta</translation>
    </message>
    <message>
        <source>to make a deck of pictures, drop the folder that holds them</source>
        <translation>para crear una baraja de imágenes, arrastra aquí la carpeta que las contiene</translation>
    </message>
    <message>
        <source>to make a deck of sounds, drop the folder that holds them</source>
        <translation>para crear una baraja de sonidos, arrastra aquí la carpeta que los contiene</translation>
    </message>
    <message>
        <source>this edition cannot read HEIC photos. Save the photo as JPEG first.</source>
        <translation>esta edición no puede leer fotos HEIC. Guarda primero la foto como JPEG.</translation>
    </message>
    <message>
        <source>the HEIC decoder is not installed. Save the photo as JPEG first, or add the decoder. {remedy}</source>
        <translation>el decodificador HEIC no está instalado. Guarda primero la foto como JPEG o añade el decodificador. {remedy}</translation>
    </message>
    <message>
        <source>the text is too long: the limit is {limit} characters</source>
        <translation>el texto es demasiado largo: el límite es de {limit} caracteres</translation>
    </message>
    <message>
        <source>the text has too many lines: the limit is {limit}</source>
        <translation>el texto tiene demasiadas líneas: el límite es {limit}</translation>
    </message>
    <message>
        <source>a line is too long: the limit is {limit} characters</source>
        <translation>una línea es demasiado larga: el límite es de {limit} caracteres</translation>
    </message>
    <message>
        <source>a code with words comes from another version of Card Suite. You both need the same one</source>
        <translation>un código con palabras viene de otra versión de Card Suite. Hace falta la misma en los dos ordenadores</translation>
    </message>
    <message>
        <source>a code has nine digits, in three groups of three</source>
        <translation>un código tiene nueve cifras, en tres grupos de tres</translation>
    </message>
    <message>
        <source>a digit of that code is wrong. Check it with the host</source>
        <translation>una cifra de ese código está mal. Compruébalo con el anfitrión</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is not an address to listen on, like 192.168.1.5</source>
        <translation>«{text}» no es una dirección en la que escuchar, como 192.168.1.5</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>Animales</translation>
    </message>
    <message>
        <source>bat</source>
        <extracomment>The animal.</extracomment>
        <translation>murciélago</translation>
    </message>
    <message>
        <source>bear</source>
        <translation>oso</translation>
    </message>
    <message>
        <source>camel</source>
        <translation>camello</translation>
    </message>
    <message>
        <source>cow</source>
        <translation>vaca</translation>
    </message>
    <message>
        <source>crocodile</source>
        <translation>cocodrilo</translation>
    </message>
    <message>
        <source>deer</source>
        <translation>ciervo</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>perro</translation>
    </message>
    <message>
        <source>flamingo</source>
        <translation>flamenco</translation>
    </message>
    <message>
        <source>fox</source>
        <translation>zorro</translation>
    </message>
    <message>
        <source>giraffe</source>
        <translation>jirafa</translation>
    </message>
    <message>
        <source>hedgehog</source>
        <translation>erizo</translation>
    </message>
    <message>
        <source>hen</source>
        <translation>gallina</translation>
    </message>
    <message>
        <source>horse</source>
        <translation>caballo</translation>
    </message>
    <message>
        <source>kangaroo</source>
        <translation>canguro</translation>
    </message>
    <message>
        <source>lion</source>
        <translation>león</translation>
    </message>
    <message>
        <source>monkey</source>
        <translation>mono</translation>
    </message>
    <message>
        <source>mouse</source>
        <extracomment>The animal.</extracomment>
        <translation>ratón</translation>
    </message>
    <message>
        <source>panda</source>
        <translation>panda</translation>
    </message>
    <message>
        <source>penguin</source>
        <translation>pingüino</translation>
    </message>
    <message>
        <source>pig</source>
        <translation>cerdo</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>conejo</translation>
    </message>
    <message>
        <source>rhino</source>
        <translation>rinoceronte</translation>
    </message>
    <message>
        <source>sheep</source>
        <translation>oveja</translation>
    </message>
    <message>
        <source>snake</source>
        <translation>serpiente</translation>
    </message>
    <message>
        <source>squirrel</source>
        <translation>ardilla</translation>
    </message>
    <message>
        <source>zebra</source>
        <translation>cebra</translation>
    </message>
    <message>
        <source>Dinosaurs and the sea</source>
        <translation>Dinosaurios y el mar</translation>
    </message>
    <message>
        <source>tyrannosaurus</source>
        <translation>tiranosaurio</translation>
    </message>
    <message>
        <source>triceratops</source>
        <translation>tricerátops</translation>
    </message>
    <message>
        <source>stegosaurus</source>
        <translation>estegosaurio</translation>
    </message>
    <message>
        <source>brachiosaurus</source>
        <translation>braquiosaurio</translation>
    </message>
    <message>
        <source>pterodactyl</source>
        <translation>pterodáctilo</translation>
    </message>
    <message>
        <source>ankylosaurus</source>
        <translation>anquilosaurio</translation>
    </message>
    <message>
        <source>spinosaurus</source>
        <translation>espinosaurio</translation>
    </message>
    <message>
        <source>dinosaur egg</source>
        <translation>huevo de dinosaurio</translation>
    </message>
    <message>
        <source>footprint</source>
        <translation>huella</translation>
    </message>
    <message>
        <source>bone</source>
        <translation>hueso</translation>
    </message>
    <message>
        <source>volcano</source>
        <translation>volcán</translation>
    </message>
    <message>
        <source>whale</source>
        <translation>ballena</translation>
    </message>
    <message>
        <source>shark</source>
        <translation>tiburón</translation>
    </message>
    <message>
        <source>dolphin</source>
        <translation>delfín</translation>
    </message>
    <message>
        <source>octopus</source>
        <translation>pulpo</translation>
    </message>
    <message>
        <source>crab</source>
        <translation>cangrejo</translation>
    </message>
    <message>
        <source>seahorse</source>
        <translation>caballito de mar</translation>
    </message>
    <message>
        <source>starfish</source>
        <translation>estrella de mar</translation>
    </message>
    <message>
        <source>jellyfish</source>
        <translation>medusa</translation>
    </message>
    <message>
        <source>turtle</source>
        <translation>tortuga</translation>
    </message>
    <message>
        <source>seal</source>
        <extracomment>The animal.</extracomment>
        <translation>foca</translation>
    </message>
    <message>
        <source>lobster</source>
        <translation>langosta</translation>
    </message>
    <message>
        <source>seashell</source>
        <translation>concha</translation>
    </message>
    <message>
        <source>pufferfish</source>
        <translation>pez globo</translation>
    </message>
    <message>
        <source>anchor</source>
        <translation>ancla</translation>
    </message>
    <message>
        <source>lighthouse</source>
        <translation>faro</translation>
    </message>
    <message>
        <source>Things that go, and space</source>
        <translation>Vehículos y espacio</translation>
    </message>
    <message>
        <source>aeroplane</source>
        <translation>avión</translation>
    </message>
    <message>
        <source>ambulance</source>
        <translation>ambulancia</translation>
    </message>
    <message>
        <source>bicycle</source>
        <translation>bicicleta</translation>
    </message>
    <message>
        <source>bus</source>
        <translation>autobús</translation>
    </message>
    <message>
        <source>crane</source>
        <extracomment>The machine.</extracomment>
        <translation>grúa</translation>
    </message>
    <message>
        <source>digger</source>
        <translation>excavadora</translation>
    </message>
    <message>
        <source>fire engine</source>
        <translation>camión de bomberos</translation>
    </message>
    <message>
        <source>helicopter</source>
        <translation>helicóptero</translation>
    </message>
    <message>
        <source>hot-air balloon</source>
        <translation>globo aerostático</translation>
    </message>
    <message>
        <source>motorbike</source>
        <translation>moto</translation>
    </message>
    <message>
        <source>scooter</source>
        <translation>patinete</translation>
    </message>
    <message>
        <source>ship</source>
        <translation>buque</translation>
    </message>
    <message>
        <source>skateboard</source>
        <translation>monopatín</translation>
    </message>
    <message>
        <source>submarine</source>
        <translation>submarino</translation>
    </message>
    <message>
        <source>tractor</source>
        <translation>tractor</translation>
    </message>
    <message>
        <source>train</source>
        <translation>tren</translation>
    </message>
    <message>
        <source>cable car</source>
        <translation>teleférico</translation>
    </message>
    <message>
        <source>alien</source>
        <translation>extraterrestre</translation>
    </message>
    <message>
        <source>astronaut</source>
        <translation>astronauta</translation>
    </message>
    <message>
        <source>comet</source>
        <translation>cometa</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Tierra</translation>
    </message>
    <message>
        <source>flying saucer</source>
        <translation>platillo volante</translation>
    </message>
    <message>
        <source>robot</source>
        <translation>robot</translation>
    </message>
    <message>
        <source>satellite</source>
        <translation>satélite</translation>
    </message>
    <message>
        <source>Saturn</source>
        <translation>Saturno</translation>
    </message>
    <message>
        <source>telescope</source>
        <translation>telescopio</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Comida</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>plátano</translation>
    </message>
    <message>
        <source>bread</source>
        <translation>pan</translation>
    </message>
    <message>
        <source>broccoli</source>
        <translation>brócoli</translation>
    </message>
    <message>
        <source>burger</source>
        <translation>hamburguesa</translation>
    </message>
    <message>
        <source>cake</source>
        <translation>tarta</translation>
    </message>
    <message>
        <source>carrot</source>
        <translation>zanahoria</translation>
    </message>
    <message>
        <source>cheese</source>
        <translation>queso</translation>
    </message>
    <message>
        <source>cherries</source>
        <translation>cerezas</translation>
    </message>
    <message>
        <source>chocolate</source>
        <translation>chocolate</translation>
    </message>
    <message>
        <source>corn</source>
        <translation>maíz</translation>
    </message>
    <message>
        <source>croissant</source>
        <translation>cruasán</translation>
    </message>
    <message>
        <source>doughnut</source>
        <translation>rosquilla</translation>
    </message>
    <message>
        <source>egg</source>
        <translation>huevo</translation>
    </message>
    <message>
        <source>grapes</source>
        <translation>uvas</translation>
    </message>
    <message>
        <source>ice cream</source>
        <translation>helado</translation>
    </message>
    <message>
        <source>lemon</source>
        <translation>limón</translation>
    </message>
    <message>
        <source>lollipop</source>
        <translation>piruleta</translation>
    </message>
    <message>
        <source>milk</source>
        <translation>leche</translation>
    </message>
    <message>
        <source>pear</source>
        <translation>pera</translation>
    </message>
    <message>
        <source>peas</source>
        <translation>guisantes</translation>
    </message>
    <message>
        <source>pineapple</source>
        <translation>piña</translation>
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
        <translation>sopa</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>fresa</translation>
    </message>
    <message>
        <source>watermelon</source>
        <translation>sandía</translation>
    </message>
    <message>
        <source>this computer does not let Card Suite listen for friends ({cause})</source>
        <translation>este ordenador no deja que Card Suite espere a los amigos ({cause})</translation>
    </message>
    <message>
        <source>the host has taken you out of the game</source>
        <translation>el anfitrión te ha sacado de la partida</translation>
    </message>
    <message>
        <source>the host has left</source>
        <translation>el anfitrión se ha ido</translation>
    </message>
    <message>
        <source>this game is now open in another tab</source>
        <translation>esta partida está abierta ahora en otra pestaña</translation>
    </message>
    <message>
        <source>you have left the game. Reload this page to come back</source>
        <translation>has salido de la partida. Recarga la página para volver</translation>
    </message>
    <message>
        <source>every seat is taken. Ask the host to add one for you</source>
        <translation>todos los sitios están ocupados. Pide al anfitrión que añada uno</translation>
    </message>
    <message>
        <source>too many wrong numbers were typed. Wait a little, and try again</source>
        <translation>se han escrito demasiados números incorrectos. Espera un poco y vuelve a intentarlo</translation>
    </message>
    <message>
        <source>that is not the number on the host&apos;s screen</source>
        <translation>ese no es el número de la pantalla del anfitrión</translation>
    </message>
    <message>
        <source>this computer is on no network, so no other device can reach it</source>
        <translation>este ordenador no está en ninguna red, así que ningún otro dispositivo puede llegar a él</translation>
    </message>
    <message>
        <source>the class missed too few pairs to make a round of them</source>
        <extracomment>A round is one game that a whole class plays at once, not a turn.</extracomment>
        <translation>la clase falló muy pocas parejas para hacer una ronda con ellas</translation>
    </message>
    <message>
        <source>only the first {limit} sounds were read</source>
        <translation>solo se leyeron los primeros {limit} sonidos</translation>
    </message>
    <message>
        <source>sounds cannot be read here</source>
        <translation>aquí no se pueden leer sonidos</translation>
    </message>
    <message>
        <source>the sound&apos;s file is too large: the limit is {size} MiB</source>
        <translation>el archivo de sonido es demasiado grande: el límite es de {size} MiB</translation>
    </message>
    <message>
        <source>too many sounds: the limit is {limit}</source>
        <translation>demasiados sonidos: el límite es de {limit}</translation>
    </message>
    <message>
        <source>this file is too large or is damaged</source>
        <translation>este archivo es demasiado grande o está dañado</translation>
    </message>
    <message>
        <source>this file is damaged</source>
        <translation>este archivo está dañado</translation>
    </message>
    <message>
        <source>it holds too many files: the limit is {limit}</source>
        <translation>contiene demasiados archivos: el límite es {limit}</translation>
    </message>
    <message>
        <source>it is too large unpacked: the limit is {size} MiB</source>
        <translation>descomprimido es demasiado grande: el límite es {size} MiB</translation>
    </message>
    <message>
        <source>this column may hold both cards of each pair</source>
        <translation>esta columna podría contener las dos cartas de cada pareja</translation>
    </message>
    <message>
        <source>the lines can be split in another way</source>
        <translation>las líneas pueden separarse de otra forma</translation>
    </message>
    <message>
        <source>other columns may hold the cards</source>
        <translation>las cartas podrían estar en otras columnas</translation>
    </message>
    <message>
        <source>the first row may be a header or a pair</source>
        <translation>la primera fila puede ser un encabezado o una pareja</translation>
    </message>
    <message>
        <source>some cells seem to hold formatting codes</source>
        <translation>algunas celdas parecen tener códigos de formato</translation>
    </message>
    <message>
        <source>another sheet may hold the list</source>
        <translation>la lista podría estar en otra hoja</translation>
    </message>
    <message>
        <source>the backs are lettered as in an exercise, so they may be shuffled</source>
        <translation>las segundas mitades llevan letras como en un ejercicio, así que pueden estar mezcladas</translation>
    </message>
    <message>
        <source>{count} of {rows} rows were left out</source>
        <translation>se omitieron {count} de {rows} filas</translation>
    </message>
    <message>
        <source>the list is too large: the limit is {limit} values</source>
        <translation>la lista es demasiado grande: el límite es de {limit} valores</translation>
    </message>
    <message>
        <source>this is not valid JSON</source>
        <translation>esto no es JSON válido</translation>
    </message>
    <message>
        <source>there is no table in this page: copy the list, and paste it</source>
        <extracomment>A table here has rows and columns.</extracomment>
        <translation>esta página no tiene ninguna tabla: copia la lista y pégala</translation>
    </message>
    <message>
        <source>the document is too large: the limit is {limit} tags</source>
        <translation>el documento es demasiado grande: el límite es de {limit} etiquetas</translation>
    </message>
    <message>
        <source>bell</source>
        <translation>campana</translation>
    </message>
    <message>
        <source>birdsong</source>
        <translation>canto de pájaro</translation>
    </message>
    <message>
        <source>drum</source>
        <translation>tambor</translation>
    </message>
    <message>
        <source>horn</source>
        <extracomment>The sound of a car&apos;s horn.</extracomment>
        <translation>bocina</translation>
    </message>
    <message>
        <source>knocking</source>
        <translation>golpes en la puerta</translation>
    </message>
    <message>
        <source>laser</source>
        <translation>láser</translation>
    </message>
    <message>
        <source>siren</source>
        <translation>sirena</translation>
    </message>
    <message>
        <source>spring</source>
        <extracomment>The sound of a metal coil.</extracomment>
        <translation>muelle</translation>
    </message>
    <message>
        <source>telephone</source>
        <translation>teléfono</translation>
    </message>
    <message>
        <source>water drops</source>
        <translation>gotas de agua</translation>
    </message>
    <message>
        <source>whistle</source>
        <translation>silbido</translation>
    </message>
    <message>
        <source>wind</source>
        <translation>viento</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Sonidos</translation>
    </message>
    <message>
        <source>the sound is silent</source>
        <translation>el sonido está en silencio</translation>
    </message>
    <message>
        <source>the sound is too long: the limit is {limit} seconds</source>
        <translation>el sonido es demasiado largo: el límite es de {limit} segundos</translation>
    </message>
    <message>
        <source>a round cannot have that time limit or that number of teams</source>
        <translation>una ronda no puede tener ese límite de tiempo o ese número de equipos</translation>
    </message>
    <message>
        <source>the door is closed. Ask your teacher to open it</source>
        <translation>la puerta está cerrada. Pide a tu docente que la abra</translation>
    </message>
    <message>
        <source>this class is full</source>
        <translation>esta clase está llena</translation>
    </message>
    <message>
        <source>the sound is damaged, or is not an MP3, Ogg, WAV or M4A file</source>
        <translation>el sonido está dañado o no es un archivo MP3, Ogg, WAV ni M4A</translation>
    </message>
    <message>
        <source>sounds need the optional sound part, which is not installed. {remedy}</source>
        <translation>los sonidos necesitan el complemento de sonido, que no está instalado. {remedy}</translation>
    </message>
    <message>
        <source>sounds need these system libraries: {names}</source>
        <translation>los sonidos necesitan estas bibliotecas del sistema: {names}</translation>
    </message>
    <message>
        <source>the sound decoder did not start: {cause}</source>
        <translation>el decodificador de sonido no se inició: {cause}</translation>
    </message>
    <message>
        <source>nothing was heard. Check that the microphone is on, and that Card Suite may use it</source>
        <translation>no se oyó nada. Comprueba que el micrófono esté encendido y que Card Suite pueda usarlo</translation>
    </message>
    <message>
        <source>no microphone was found</source>
        <translation>no se encontró ningún micrófono</translation>
    </message>
    <message>
        <source>the sound service does not answer</source>
        <translation>el servicio de sonido no responde</translation>
    </message>
    <message>
        <source>recording failed: {cause}</source>
        <translation>la grabación falló: {cause}</translation>
    </message>
    <message>
        <source>this sound is missing or damaged</source>
        <translation>este sonido falta o está dañado</translation>
    </message>
    <message>
        <source>a class needs a name</source>
        <translation>la clase necesita un nombre</translation>
    </message>
    <message>
        <source>there is already a class named &quot;{name}&quot;</source>
        <translation>ya hay una clase llamada «{name}»</translation>
    </message>
    <message>
        <source>the build command has an unclosed quotation</source>
        <translation>el comando de compilación tiene comillas sin cerrar</translation>
    </message>
    <message>
        <source>the build command is empty</source>
        <translation>el comando de compilación está vacío</translation>
    </message>
    <message>
        <source>the compiler &quot;{name}&quot; was not found: install it, or give another build command</source>
        <translation>no se encontró el compilador «{name}»: instálalo o indica otro comando de compilación</translation>
    </message>
    <message>
        <source>The build took over {seconds} seconds.</source>
        <translation>La compilación tardó más de {seconds} segundos.</translation>
    </message>
    <message>
        <source>The build took too much memory.</source>
        <translation>La compilación usó demasiada memoria.</translation>
    </message>
    <message>
        <source>This command failed: {command}</source>
        <translation>Este comando falló: {command}</translation>
    </message>
    <message>
        <source>The build made no program called &quot;{name}&quot;.</source>
        <translation>La compilación no creó ningún programa llamado «{name}».</translation>
    </message>
    <message>
        <source>Feedback on your program for the shedding game</source>
        <translation>Comentarios sobre tu programa para el juego de descarte</translation>
    </message>
    <message>
        <source>What went wrong</source>
        <translation>Qué falló</translation>
    </message>
    <message>
        <source>These notes do not change the mark.</source>
        <extracomment>A mark is a student&apos;s grade.</extracomment>
        <translation>Estas observaciones no cambian la nota.</translation>
    </message>
    <message>
        <source>Notes</source>
        <extracomment>Remarks, not grades.</extracomment>
        <translation>Observaciones</translation>
    </message>
    <message>
        <source>The smallest failing game that was found</source>
        <translation>La partida más pequeña encontrada en la que falla</translation>
    </message>
    <message>
        <source>Another failing game</source>
        <translation>Otra partida en la que falla</translation>
    </message>
    <message>
        <source>Marks by kind of game</source>
        <extracomment>A mark is a student&apos;s grade.</extracomment>
        <translation>Notas por tipo de partida</translation>
    </message>
    <message>
        <source>{right} of {games}</source>
        <translation>{right} de {games}</translation>
    </message>
    <message>
        <source>First player</source>
        <translation>Jugador 1</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>Jugador 2</translation>
    </message>
    <message>
        <source>Table deck</source>
        <extracomment>The pile that lies on the card table.</extracomment>
        <translation>Mazo de la mesa</translation>
    </message>
    <message>
        <source>Each deck&apos;s top card comes last.</source>
        <translation>La carta superior de cada mazo va al final.</translation>
    </message>
    <message>
        <source>How the game should go</source>
        <translation>Cómo debería ir la partida</translation>
    </message>
    <message>
        <source>The game&apos;s file</source>
        <translation>El archivo de la partida</translation>
    </message>
    <message>
        <source>Save this game</source>
        <translation>Guardar esta partida</translation>
    </message>
    <message>
        <source>Cards below these: {count}</source>
        <translation>Cartas debajo de estas: {count}</translation>
    </message>
    <message>
        <source>No cards</source>
        <translation>Sin cartas</translation>
    </message>
    <message>
        <source>Skipped: {files}</source>
        <translation>Se omitió: {files}</translation>
    </message>
    <message>
        <source>It was handed in late.</source>
        <translation>Se entregó con retraso.</translation>
    </message>
    <message>
        <source>Did not compile</source>
        <translation>No compiló</translation>
    </message>
    <message>
        <source>Not marked</source>
        <extracomment>A mark is a student&apos;s grade.</extracomment>
        <translation>Sin calificar</translation>
    </message>
    <message>
        <source>Marked {main}, and not {others}.</source>
        <extracomment>Marked means graded.</extracomment>
        <translation>Se calificó {main}, y no {others}.</translation>
    </message>
    <message>
        <source>It uses the standard library&apos;s containers: {names}.</source>
        <translation>Usa contenedores de la biblioteca estándar: {names}.</translation>
    </message>
    <message>
        <source>there are several main files: {files}</source>
        <translation>hay varios archivos principales: {files}</translation>
    </message>
    <message>
        <source>nothing was handed in</source>
        <translation>no se entregó nada</translation>
    </message>
    <message>
        <source>there is no C++, Python or .jar program among {files}</source>
        <translation>no hay ningún programa en C++, Python o .jar entre {files}</translation>
    </message>
    <message>
        <source>a link to a folder is not followed</source>
        <translation>no se siguen los enlaces a carpetas</translation>
    </message>
    <message>
        <source>this is not a file that can be read</source>
        <translation>no es un archivo que se pueda leer</translation>
    </message>
    <message>
        <source>zips are nested too deeply: the limit is {limit}</source>
        <translation>hay demasiados zips anidados: el límite es {limit}</translation>
    </message>
    <message>
        <source>folders are nested too deeply: the limit is {limit}</source>
        <translation>hay demasiadas carpetas anidadas: el límite es {limit}</translation>
    </message>
    <message>
        <source>the path &quot;{path}&quot; leads out of the zip</source>
        <translation>la ruta «{path}» sale del zip</translation>
    </message>
    <message>
        <source>it needs a password</source>
        <translation>necesita una contraseña</translation>
    </message>
    <message>
        <source>the sound &quot;{name}&quot; is not in the list&apos;s folder</source>
        <translation>el sonido «{name}» no está en la carpeta de la lista</translation>
    </message>
    <message>
        <source>the picture &quot;{name}&quot; is not in the list&apos;s folder</source>
        <translation>la imagen «{name}» no está en la carpeta de la lista</translation>
    </message>
    <message>
        <source>playing across computers needs the optional network part ({names}). {remedy}</source>
        <translation>para jugar a distancia hace falta el complemento de red ({names}). {remedy}</translation>
    </message>
</context>
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Card Suite</source>
        <translation>Acerca de Card Suite</translation>
    </message>
    <message>
        <source>Version {version}, with Qt {qt} under the GNU LGPL, version 3</source>
        <translation>Versión {version}, con Qt {qt} bajo la licencia GNU LGPL, versión 3</translation>
    </message>
    <message>
        <source>Your games are kept on this computer, in {folder}</source>
        <translation>Tus partidas se guardan en este ordenador, en {folder}</translation>
    </message>
    <message>
        <source>Every language but English is model-translated. To correct a text, tell whoever gave you Card Suite.</source>
        <translation>Todos los idiomas, salvo el inglés, están traducidos por un modelo de IA. Para corregir un texto, avisa a quien te dio Card Suite.</translation>
    </message>
    <message>
        <source>Card Suite</source>
        <translation>Card Suite</translation>
    </message>
    <message>
        <source>Memory, a shedding game viewer and Tic-Tac-Toe.</source>
        <translation>Memoria, un visor del juego de descarte y Tres en raya.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licencias</translation>
    </message>
</context>
<context>
    <name>Access</name>
    <message>
        <source>Choosing a file or a printer needs a mouse or a keyboard.</source>
        <translation>Para elegir un archivo o una impresora hace falta un ratón o un teclado.</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>out of a row that was picked by mistake</comment>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Row {number}</source>
        <translation>Fila {number}</translation>
    </message>
    <message>
        <source>From {first} to {last}</source>
        <comment>a row of buttons</comment>
        <translation>De {first} a {last}</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Scroll up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Scroll down</source>
        <translation>Bajar</translation>
    </message>
</context>
<context>
    <name>Album</name>
    <message>
        <source>No stickers yet. Each board that you finish earns one.</source>
        <translation>Aún no hay pegatinas. Cada tablero que termines te da una.</translation>
    </message>
    <message>
        <source>{count} of {total} stickers: {names}</source>
        <translation>{count} de {total} pegatinas: {names}</translation>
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
        <translation>as</translation>
    </message>
    <message>
        <source>jack</source>
        <extracomment>Used only in a card&apos;s name, as {rank} in &quot;{rank} of hearts&quot;.</extracomment>
        <translation>jota</translation>
    </message>
    <message>
        <source>queen</source>
        <extracomment>Used only in a card&apos;s name, as {rank} in &quot;{rank} of hearts&quot;.</extracomment>
        <translation>reina</translation>
    </message>
    <message>
        <source>king</source>
        <extracomment>Used only in a card&apos;s name, as {rank} in &quot;{rank} of hearts&quot;.</extracomment>
        <translation>rey</translation>
    </message>
    <message>
        <source>{rank} of spades</source>
        <translation>{rank} de picas</translation>
    </message>
    <message>
        <source>{rank} of hearts</source>
        <translation>{rank} de corazones</translation>
    </message>
    <message>
        <source>{rank} of diamonds</source>
        <translation>{rank} de diamantes</translation>
    </message>
    <message>
        <source>{rank} of clubs</source>
        <translation>{rank} de tréboles</translation>
    </message>
</context>
<context>
    <name>Cell</name>
    <message>
        <source>Row {row}, column {column}: {contents}</source>
        <translation>Fila {row}, columna {column}: {contents}</translation>
    </message>
</context>
<context>
    <name>CheckDialog</name>
    <message>
        <source>Check a Program</source>
        <translation>Probar un programa</translation>
    </message>
    <message>
        <source>Marks</source>
        <extracomment>A mark is a student&apos;s grade.</extracomment>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Watch It</source>
        <translation>Ver partida</translation>
    </message>
    <message>
        <source>Check</source>
        <extracomment>A button: test the program.</extracomment>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Second Game</source>
        <translation>Segunda partida</translation>
    </message>
    <message>
        <source>Running the games…</source>
        <translation>Ejecutando las partidas…</translation>
    </message>
    <message>
        <source>It leaves the rules at the step marked ►: in its game, {mistake}.</source>
        <translation>Se aparta de las reglas en el paso marcado con ►: en su juego, {mistake}.</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Estudiante</translation>
    </message>
    <message>
        <source>Mark</source>
        <extracomment>A mark is a student&apos;s grade.</extracomment>
        <translation>Nota</translation>
    </message>
    <message>
        <source>More Options</source>
        <translation>Más opciones</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>The &amp;Marks, for a Spreadsheet…</source>
        <translation>Las &amp;notas, para una hoja de cálculo…</translation>
    </message>
    <message>
        <source>A &amp;Feedback Page for Each Student…</source>
        <translation>Una página de &amp;comentarios por estudiante…</translation>
    </message>
    <message>
        <source>New Check</source>
        <translation>Nueva prueba</translation>
    </message>
    <message>
        <source>Choose or drop a source file, or a class&apos;s folder or zip. Or type the command that runs a program, such as python3 homework.py.

A program is given each game&apos;s file name, and must print the number of cards in the bin. It can do whatever you can, so check only programs that you trust.</source>
        <translation>Elige o suelta aquí un archivo de código, o la carpeta o el zip de una clase. O escribe el comando que ejecuta un programa, como python3 homework.py.

El programa recibe el nombre del archivo de cada partida y debe imprimir cuántas cartas hay en el descarte. Puede hacer todo lo que puedes hacer tú, así que prueba solo programas de confianza.</translation>
    </message>
    <message>
        <source>{right} of {games}</source>
        <translation>{right} de {games}</translation>
    </message>
    <message>
        <source>Save the Marks</source>
        <translation>Guardar las notas</translation>
    </message>
    <message>
        <source>The marks are saved.</source>
        <translation>Se han guardado las notas.</translation>
    </message>
    <message>
        <source>Choose a Folder for the Feedback</source>
        <translation>Elige una carpeta para los comentarios</translation>
    </message>
    <message>
        <source>Writing the pages…</source>
        <translation>Escribiendo las páginas…</translation>
    </message>
    <message numerus="yes">
        <source>Saved %n feedback page(s).</source>
        <translation>
            <numerusform>Se guardó %n página de comentarios.</numerusform>
            <numerusform>Se guardaron %n páginas de comentarios.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CheckForm</name>
    <message>
        <source>about 200 that try every rule</source>
        <translation>unas 200 que prueban todas las reglas</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>&amp;Files or a Zip…</source>
        <translation>&amp;Archivos o un zip…</translation>
    </message>
    <message>
        <source>A F&amp;older…</source>
        <translation>Una &amp;carpeta…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Carpeta…</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <translation>&amp;Partidas</translation>
    </message>
    <message>
        <source>&amp;Build with</source>
        <extracomment>The command that compiles a program.</extracomment>
        <translation>&amp;Compilar con</translation>
    </message>
    <message>
        <source>&amp;Program</source>
        <translation>P&amp;rograma</translation>
    </message>
    <message>
        <source>Choose the Programs</source>
        <translation>Elige los programas</translation>
    </message>
    <message>
        <source>Choose a Folder of Hand-ins</source>
        <translation>Elige una carpeta de entregas</translation>
    </message>
    <message>
        <source>Choose a Folder of Games</source>
        <translation>Elige una carpeta de partidas</translation>
    </message>
</context>
<context>
    <name>ChoicesBar</name>
    <message>
        <source>Deck</source>
        <extracomment>A deck is a set of Memory cards, such as Animals.</extracomment>
        <translation>Baraja</translation>
    </message>
    <message>
        <source>Pairs</source>
        <extracomment>Pairs of matching cards, not couples.</extracomment>
        <translation>Parejas</translation>
    </message>
    <message>
        <source>Face down</source>
        <translation>Boca abajo</translation>
    </message>
    <message>
        <source>Face up</source>
        <translation>Boca arriba</translation>
    </message>
    <message>
        <source>Cards</source>
        <extracomment>Whether the cards lie face down or face up.</extracomment>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>No time limit</source>
        <translation>Sin límite de tiempo</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minuto</numerusform>
            <numerusform>%n minutos</numerusform>
        </translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Límite de tiempo</translation>
    </message>
    <message numerus="yes">
        <source>%n team(s)</source>
        <translation>
            <numerusform>%n equipo</numerusform>
            <numerusform>%n equipos</numerusform>
        </translation>
    </message>
    <message>
        <source>No teams</source>
        <translation>Sin equipos</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Equipos</translation>
    </message>
</context>
<context>
    <name>ClassPage</name>
    <message>
        <source>Play with a Class</source>
        <translation>Jugar con una clase</translation>
    </message>
    <message>
        <source>Close the Door</source>
        <extracomment>Lets no more pupils join.</extracomment>
        <translation>Cerrar la puerta</translation>
    </message>
    <message>
        <source>Pupils…</source>
        <translation>Alumnos…</translation>
    </message>
    <message>
        <source>Helping Hand…</source>
        <extracomment>Help for a weaker player, not a hand of cards.</extracomment>
        <translation>Mano amiga…</translation>
    </message>
    <message>
        <source>Open the Door</source>
        <translation>Abrir la puerta</translation>
    </message>
</context>
<context>
    <name>Counts</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carta</numerusform>
            <numerusform>%n cartas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s)</source>
        <extracomment>Pairs of matching cards, not couples.</extracomment>
        <translation>
            <numerusform>%n pareja</numerusform>
            <numerusform>%n parejas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <extracomment>A turn is one player&apos;s go, not a round of a class.</extracomment>
        <translation>
            <numerusform>%n turno</numerusform>
            <numerusform>%n turnos</numerusform>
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
        <translation>d MMM yyyy, HH:mm</translation>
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
        <translation>Añadir una &amp;carpeta de imágenes…</translation>
    </message>
    <message>
        <source>Add a &amp;Word List or Deck File…</source>
        <translation>Añadir una &amp;lista o un archivo de baraja…</translation>
    </message>
    <message>
        <source>Make a &amp;New Deck…</source>
        <translation>Crear una baraja &amp;nueva…</translation>
    </message>
    <message>
        <source>{name} (my copy)</source>
        <translation>{name} (mi copia)</translation>
    </message>
    <message>
        <source>Share as a File</source>
        <translation>Compartir como archivo</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>Guardar como CSV</translation>
    </message>
    <message>
        <source>Remove the deck &quot;{name}&quot;? Games played with it stay as they are.</source>
        <translation>¿Quitar la baraja «{name}»? Las partidas jugadas con ella no cambian.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Choose a Folder of Pictures</source>
        <translation>Elige una carpeta de imágenes</translation>
    </message>
    <message>
        <source>Lists and decks ({patterns});;All files (*)</source>
        <translation>Listas y barajas ({patterns});;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Open a List or a Deck</source>
        <translation>Abrir una lista o una baraja</translation>
    </message>
    <message>
        <source>My deck</source>
        <translation>Mi baraja</translation>
    </message>
    <message>
        <source>Saved {path}</source>
        <translation>Se guardó {path}</translation>
    </message>
    <message>
        <source>Saved {path}, with only the names of its pictures and sounds.</source>
        <translation>Se guardó {path}, solo con los nombres de sus imágenes y sonidos.</translation>
    </message>
</context>
<context>
    <name>DeckAdder</name>
    <message>
        <source>Adding a Deck</source>
        <translation>Añadir una baraja</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>There is already a deck named &quot;{name}&quot;. Replace its cards with these? Games played with it stay as they are.</source>
        <translation>Ya hay una baraja llamada «{name}». ¿Reemplazar sus cartas por estas? Las partidas jugadas con ella no cambian.</translation>
    </message>
    <message>
        <source>Keep Both</source>
        <translation>Conservar ambas</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>y %n más</numerusform>
            <numerusform>y %n más</numerusform>
        </translation>
    </message>
    <message>
        <source>Added &quot;{name}&quot;. Please note: {notes}.</source>
        <translation>Se añadió «{name}». Ten en cuenta: {notes}.</translation>
    </message>
</context>
<context>
    <name>DeckChooser</name>
    <message>
        <source>Your Decks…</source>
        <translation>Tus barajas…</translation>
    </message>
    <message>
        <source>&amp;Edit This Deck…</source>
        <translation>&amp;Editar esta baraja…</translation>
    </message>
    <message>
        <source>Re&amp;move This Deck…</source>
        <translation>&amp;Quitar esta baraja…</translation>
    </message>
    <message>
        <source>Deck</source>
        <extracomment>A deck is a set of Memory cards, such as Animals.</extracomment>
        <translation>Baraja</translation>
    </message>
</context>
<context>
    <name>DeckEditor</name>
    <message>
        <source>Edit Deck</source>
        <translation>Editar baraja</translation>
    </message>
    <message>
        <source>New Deck</source>
        <translation>Nueva baraja</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Escuchar</translation>
    </message>
    <message>
        <source>Remove Sound</source>
        <translation>Quitar sonido</translation>
    </message>
    <message>
        <source>Pair each picture with its file&apos;s name</source>
        <translation>Empareja cada imagen con el nombre de su archivo</translation>
    </message>
    <message>
        <source>Unit…</source>
        <extracomment>A unit is a lesson or chapter of a word list.</extracomment>
        <translation>Unidad…</translation>
    </message>
    <message>
        <source>Put the selected pairs in a part of the deck, such as a chapter</source>
        <translation>Poner las parejas seleccionadas en una parte de la baraja, como un capítulo</translation>
    </message>
    <message>
        <source>Type a List…</source>
        <translation>Escribir una lista…</translation>
    </message>
    <message>
        <source>Picture…</source>
        <translation>Imagen…</translation>
    </message>
    <message>
        <source>Sound…</source>
        <translation>Sonido…</translation>
    </message>
    <message>
        <source>Remove Pair</source>
        <translation>Quitar pareja</translation>
    </message>
    <message>
        <source>Swap Sides</source>
        <translation>Invertir lados</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Throw away your changes to this deck?</source>
        <translation>¿Descartar los cambios de esta baraja?</translation>
    </message>
    <message>
        <source>Throw Away</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Más…</translation>
    </message>
    <message>
        <source>Languages…</source>
        <translation>Idiomas…</translation>
    </message>
    <message>
        <source>{pairs}. Type, paste from a spreadsheet, or drop a picture or a sound on a cell.</source>
        <translation>{pairs}. Escribe, pega desde una hoja de cálculo o arrastra una imagen o un sonido a una celda.</translation>
    </message>
    <message>
        <source>Sounds ({patterns})</source>
        <translation>Sonidos ({patterns})</translation>
    </message>
    <message>
        <source>Choose a Sound</source>
        <translation>Elige un sonido</translation>
    </message>
    <message numerus="yes">
        <source>Reading %n file(s)…</source>
        <translation>
            <numerusform>Leyendo %n archivo…</numerusform>
            <numerusform>Leyendo %n archivos…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>y %n más</numerusform>
            <numerusform>y %n más</numerusform>
        </translation>
    </message>
    <message>
        <source>Sound {number}</source>
        <translation>Sonido {number}</translation>
    </message>
    <message>
        <source>Pictures ({patterns})</source>
        <translation>Imágenes ({patterns})</translation>
    </message>
    <message>
        <source>Pair with Names</source>
        <translation>Emparejar con nombres</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>Elige una imagen</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) cannot be a pair, and will be left out.</source>
        <translation>
            <numerusform>%n fila no puede formar una pareja y se omitirá.</numerusform>
            <numerusform>%n filas no pueden formar parejas y se omitirán.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save Anyway</source>
        <translation>Guardar igualmente</translation>
    </message>
</context>
<context>
    <name>DecksPage</name>
    <message>
        <source>Decks</source>
        <extracomment>A deck is a set of Memory cards, such as Animals.</extracomment>
        <translation>Barajas</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Añadir…</translation>
    </message>
    <message>
        <source>Pairs</source>
        <extracomment>Pairs of matching cards, not couples.</extracomment>
        <translation>Parejas</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Hardest Pairs</source>
        <extracomment>The pairs of cards that are missed most often.</extracomment>
        <translation>Parejas difíciles</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Compartir…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Quitar…</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Guardar como CSV…</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button: start a game with this deck.</extracomment>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Play with a Class</source>
        <translation>Jugar con una clase</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Back to the Menu</source>
        <translation>Volver al menú</translation>
    </message>
    <message>
        <source>Edit a Copy…</source>
        <translation>Editar copia…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Editar…</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>Directions</name>
    <message>
        <source>On this network</source>
        <translation>En esta red</translation>
    </message>
    <message>
        <source>Over the internet</source>
        <translation>Por internet</translation>
    </message>
    <message>
        <source>Check that both computers are on the same Wi-Fi, and that the host&apos;s firewall allows Card Suite. Or type the address that the host sees.</source>
        <translation>Comprueba que los dos ordenadores están en la misma wifi y que el cortafuegos del anfitrión permite Card Suite. O escribe la dirección que ve el anfitrión.</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>&amp;Dirección</translation>
    </message>
    <message>
        <source>&amp;Server</source>
        <translation>&amp;Servidor</translation>
    </message>
    <message>
        <source>Address or Server…</source>
        <translation>Dirección o servidor…</translation>
    </message>
</context>
<context>
    <name>EditTable</name>
    <message>
        <source>Pairs</source>
        <extracomment>Pairs of matching cards, not couples.</extracomment>
        <translation>Parejas</translation>
    </message>
</context>
<context>
    <name>EncodingBox</name>
    <message>
        <source>Western European</source>
        <translation>Europa occidental</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Europa central</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Turco</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Báltico</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cirílico</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griego</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hebreo</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Árabe</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>Vietnamita</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>Tailandés</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonés</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Chino simplificado</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Chino tradicional</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Coreano</translation>
    </message>
    <message>
        <source>Western European (Mac)</source>
        <translation>Europa occidental (Mac)</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message numerus="yes">
        <source>Exporting %n game(s)…</source>
        <translation>
            <numerusform>Exportando %n partida…</numerusform>
            <numerusform>Exportando %n partidas…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %n game(s) to {path}.</source>
        <translation>
            <numerusform>Se exportó %n partida a {path}.</numerusform>
            <numerusform>Se exportaron %n partidas a {path}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n damaged record(s).</source>
        <extracomment>A record is a saved game, not a best score.</extracomment>
        <translation>
            <numerusform>Se omitió %n registro dañado.</numerusform>
            <numerusform>Se omitieron %n registros dañados.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Faults</name>
    <message>
        <source>Something went wrong ({error}). Your game is kept. Details are in {log}.</source>
        <translation>Algo salió mal ({error}). Tu partida se conserva. Los detalles están en {log}.</translation>
    </message>
    <message>
        <source>Something went wrong ({error}).</source>
        <translation>Algo salió mal ({error}).</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Line {number} reads: {text}</source>
        <translation>La línea {number} dice: {text}</translation>
    </message>
    <message>
        <source>{path} could not be saved: {cause}</source>
        <translation>No se pudo guardar {path}: {cause}</translation>
    </message>
</context>
<context>
    <name>FoldingButtons</name>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
</context>
<context>
    <name>FriendList</name>
    <message>
        <source>Who is hosting?</source>
        <translation>¿Quién es el anfitrión?</translation>
    </message>
    <message>
        <source>Someone new? Type their code.</source>
        <translation>¿Alguien nuevo? Escribe su código.</translation>
    </message>
    <message>
        <source>Join {name}</source>
        <translation>Unirse a {name}</translation>
    </message>
    <message>
        <source>Forget</source>
        <extracomment>Removes a remembered friend.</extracomment>
        <translation>Olvidar</translation>
    </message>
    <message>
        <source>Forget {name}</source>
        <translation>Olvidar a {name}</translation>
    </message>
    <message>
        <source>Forget {name}? To play together again, you will need a code.</source>
        <translation>¿Olvidar a {name}? Para volver a jugar juntos hará falta un código.</translation>
    </message>
</context>
<context>
    <name>GameEditor</name>
    <message>
        <source>The game&apos;s text</source>
        <translation>Texto de la partida</translation>
    </message>
    <message>
        <source>Table deck, bottom to top</source>
        <extracomment>The pile that lies on the card table.</extracomment>
        <translation>Mazo de la mesa, de abajo arriba</translation>
    </message>
    <message>
        <source>First player</source>
        <translation>Jugador 1</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>Jugador 2</translation>
    </message>
    <message>
        <source>Cards in the table deck, and in each player&apos;s deck</source>
        <translation>Cartas en la mesa y por jugador</translation>
    </message>
    <message>
        <source>Line {line}: {cause}</source>
        <translation>Línea {line}: {cause}</translation>
    </message>
</context>
<context>
    <name>GamesTab</name>
    <message>
        <source>Finished games</source>
        <translation>Partidas terminadas</translation>
    </message>
    <message>
        <source>Finished</source>
        <extracomment>When the game ended: a column of dates.</extracomment>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Players and scores</source>
        <translation>Jugadores y puntos</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>How long the game took.</extracomment>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Replay This Deal</source>
        <extracomment>The same cards in the same places, with no new shuffle.</extracomment>
        <translation>Repetir reparto</translation>
    </message>
    <message>
        <source>Finish a game, and it will show here.</source>
        <translation>Termina una partida y aparecerá aquí.</translation>
    </message>
    <message>
        <source>Review game</source>
        <extracomment>A button: go through the finished game again, turn by turn.</extracomment>
        <translation>Repasar partida</translation>
    </message>
    <message>
        <source>Delete Game…</source>
        <translation>Eliminar partida…</translation>
    </message>
    <message>
        <source>Delete this game from the history? This cannot be undone.</source>
        <translation>¿Eliminar esta partida del historial? No se puede deshacer.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
</context>
<context>
    <name>GatheringScreen</name>
    <message>
        <source>Try Again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>This computer&apos;s address</source>
        <translation>La dirección de este ordenador</translation>
    </message>
    <message>
        <source>Another Class</source>
        <translation>Otra clase</translation>
    </message>
    <message>
        <source>Reports…</source>
        <translation>Informes…</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>A button: begin the game.</extracomment>
        <translation>Empezar</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n alumno</numerusform>
            <numerusform>%n alumnos</numerusform>
        </translation>
    </message>
    <message>
        <source>Play with a Class</source>
        <translation>Jugar con una clase</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>Nombre de la clase</translation>
    </message>
    <message>
        <source>Nobody arriving? Every device must be on the same Wi-Fi, and not on mobile data. Guest and school networks often keep devices apart, and so does a VPN. This computer&apos;s firewall must allow Card Suite.</source>
        <translation>¿No llega nadie? Todos los dispositivos deben estar en la misma wifi, no con datos móviles. Las redes de invitados y de colegios suelen aislar los dispositivos, igual que una VPN. El cortafuegos de este ordenador debe permitir Card Suite.</translation>
    </message>
</context>
<context>
    <name>GridModel</name>
    <message>
        <source>Row {row}, column {column}: {contents}</source>
        <translation>Fila {row}, columna {column}: {contents}</translation>
    </message>
    <message>
        <source>empty</source>
        <comment>a cell</comment>
        <translation>vacía</translation>
    </message>
    <message>
        <source>Why it is left out</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>{0}: Back</source>
        <extracomment>Back and Front are the two cards of a pair, as on a flash card.</extracomment>
        <translation>{0}: Reverso</translation>
    </message>
    <message>
        <source>{0}: Front</source>
        <translation>{0}: Frente</translation>
    </message>
    <message>
        <source>{0}: Both cards</source>
        <translation>{0}: Ambas cartas</translation>
    </message>
</context>
<context>
    <name>HardestTab</name>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Practise These</source>
        <translation>Practicar estas</translation>
    </message>
    <message>
        <source>Hardest pairs</source>
        <extracomment>The pairs of cards that are missed most often.</extracomment>
        <translation>Parejas difíciles</translation>
    </message>
    <message>
        <source>Missed</source>
        <extracomment>A pair that the player had seen, and failed to take.</extracomment>
        <translation>Olvidada</translation>
    </message>
    <message>
        <source>Looking through the games…</source>
        <translation>Revisando las partidas…</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Play with this deck, and the pairs that slip away will show here.</source>
        <translation>Juega con esta baraja y aquí aparecerán las parejas que se te escapen.</translation>
    </message>
    <message numerus="yes">
        <source>in {missed} of %n game(s)</source>
        <translation>
            <numerusform>en {missed} de %n partida</numerusform>
            <numerusform>en {missed} de %n partidas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HelpingHandDialog</name>
    <message>
        <source>Helping hand</source>
        <extracomment>Help for a weaker player, not a hand of cards.</extracomment>
        <translation>Mano amiga</translation>
    </message>
    <message>
        <source>The class may be watching, so the name shows as dots. Its first letters are enough.</source>
        <translation>Puede que la clase esté mirando, así que el nombre se ve como puntos. Bastan sus primeras letras.</translation>
    </message>
    <message>
        <source>Pupil&apos;s name</source>
        <translation>Nombre del alumno</translation>
    </message>
    <message>
        <source>Pupils with the helping hand: {pupils}</source>
        <translation>Con mano amiga: {pupils}</translation>
    </message>
    <message>
        <source>Show who has it</source>
        <translation>Mostrar quién la tiene</translation>
    </message>
    <message>
        <source>Give</source>
        <translation>Dar</translation>
    </message>
    <message>
        <source>Take Away</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>No pupil&apos;s name begins like that.</source>
        <translation>Ningún nombre empieza así.</translation>
    </message>
    <message>
        <source>Several names begin like that. Type more of it.</source>
        <translation>Varios nombres empiezan así. Escribe más letras.</translation>
    </message>
</context>
<context>
    <name>InstructionsDialog</name>
    <message>
        <source>Instructions</source>
        <translation>Instrucciones</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Temas</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>A QR code that leads to this game</source>
        <translation>Un código QR que lleva a esta partida</translation>
    </message>
    <message>
        <source>Number: {number}</source>
        <translation>Número: {number}</translation>
    </message>
    <message>
        <source>The door is closed.</source>
        <translation>La puerta está cerrada.</translation>
    </message>
    <message>
        <source>Scan the QR code, or open this address:</source>
        <translation>Escanea el código QR o abre:</translation>
    </message>
    <message>
        <source>Making a code…</source>
        <translation>Creando un código…</translation>
    </message>
</context>
<context>
    <name>InviteSheet</name>
    <message>
        <source>Try Again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>This computer&apos;s address</source>
        <translation>La dirección de este ordenador</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>The server says: {notice}</source>
        <translation>El servidor dice: {notice}</translation>
    </message>
    <message>
        <source>In Card Suite, each friend chooses Join a Friend and taps your picture.</source>
        <translation>En Card Suite, cada amigo elige Unirse a un amigo y toca tu dibujo.</translation>
    </message>
    <message>
        <source>In Card Suite on a computer, each friend chooses Join a Friend and types their code.</source>
        <translation>En Card Suite, en un ordenador, cada amigo elige Unirse a un amigo y escribe su código.</translation>
    </message>
    <message>
        <source>Nobody arriving? Every device must be on the same Wi-Fi, and not on mobile data. Guest and school networks often keep devices apart, and so does a VPN. This computer&apos;s firewall must allow Card Suite.</source>
        <translation>¿No llega nadie? Todos los dispositivos deben estar en la misma wifi, no con datos móviles. Las redes de invitados y de colegios suelen aislar los dispositivos, igual que una VPN. El cortafuegos de este ordenador debe permitir Card Suite.</translation>
    </message>
    <message>
        <source>Nobody arriving? Some school and office networks block the server. If you have set a server of your own in Settings, your friends need it too.</source>
        <translation>¿No llega nadie? Algunas redes de colegios y oficinas bloquean el servidor. Si has puesto un servidor propio en los ajustes, tus amigos también lo necesitan.</translation>
    </message>
</context>
<context>
    <name>JoinPage</name>
    <message>
        <source>Join a Friend</source>
        <translation>Unirse a un amigo</translation>
    </message>
    <message>
        <source>Ask your friend for it</source>
        <translation>Pídeselo a quien te invita</translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation>Tu &amp;nombre</translation>
    </message>
    <message>
        <source>&amp;Code</source>
        <translation>&amp;Código</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>The server says: {notice}</source>
        <translation>El servidor dice: {notice}</translation>
    </message>
    <message>
        <source>Waiting for the host. On their computer, they choose Continue too.</source>
        <translation>Esperando al anfitrión. En su ordenador, también debe elegir «Continuar».</translation>
    </message>
    <message>
        <source>Waiting for {name} to start a game and pick you as a player.</source>
        <translation>Esperando a que {name} empiece una partida y te elija para jugar.</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>Conectando…</translation>
    </message>
    <message>
        <source>You are in. The game of {game} starts when everyone has joined.</source>
        <translation>Ya estás dentro. La partida de {game} empezará cuando se hayan unido todos.</translation>
    </message>
</context>
<context>
    <name>JourneyPage</name>
    <message>
        <source>Map</source>
        <extracomment>The journey&apos;s map.</extracomment>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Album</source>
        <comment>of stickers</comment>
        <translation>Álbum</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendario</translation>
    </message>
    <message>
        <source>Helping hand</source>
        <extracomment>Help for a weaker player, not a hand of cards.</extracomment>
        <translation>Mano amiga</translation>
    </message>
    <message>
        <source>Add a Player</source>
        <translation>Añadir jugador</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>{name}&apos;s journey</source>
        <translation>El viaje de {name}</translation>
    </message>
    <message>
        <source>Everyone has a journey of their own. Who is starting one?</source>
        <translation>Cada cual tiene su propio viaje. ¿Quién empieza uno?</translation>
    </message>
</context>
<context>
    <name>LanguagesDialog</name>
    <message>
        <source>Languages</source>
        <translation>Idiomas</translation>
    </message>
    <message>
        <source>Language of &amp;fronts</source>
        <translation>Idioma de los &amp;frentes</translation>
    </message>
    <message>
        <source>Language of &amp;backs</source>
        <translation>Idioma de los &amp;reversos</translation>
    </message>
    <message>
        <source>The cards are read aloud in these languages.</source>
        <translation>Las cartas se leen en voz alta en estos idiomas.</translation>
    </message>
    <message>
        <source>Set Languages</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Same as this computer</source>
        <translation>Como este ordenador</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>My class</source>
        <translation>Mi clase</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>buddy</source>
        <extracomment>A computer opponent&apos;s level, also used as its name.</extracomment>
        <translation>colega</translation>
    </message>
    <message>
        <source>beginner</source>
        <translation>principiante</translation>
    </message>
    <message>
        <source>casual</source>
        <extracomment>A computer opponent&apos;s level, also used as its name.</extracomment>
        <translation>amateur</translation>
    </message>
    <message>
        <source>sharp</source>
        <extracomment>A computer opponent&apos;s level, also used as its name.</extracomment>
        <translation>lince</translation>
    </message>
    <message>
        <source>master</source>
        <translation>genio</translation>
    </message>
    <message>
        <source>easy</source>
        <translation>fácil</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>normal</translation>
    </message>
    <message>
        <source>perfect</source>
        <translation>invencible</translation>
    </message>
</context>
<context>
    <name>ListDialog</name>
    <message>
        <source>Add a Word List</source>
        <translation>Añadir una lista de palabras</translation>
    </message>
    <message>
        <source>The list</source>
        <translation>La lista</translation>
    </message>
    <message>
        <source>Paste or type one pair a line:
cat, kedi
dog, köpek</source>
        <translation>Pega o escribe una pareja por línea:
gato, cat
perro, dog</translation>
    </message>
    <message>
        <source>The list&apos;s cells</source>
        <translation>Celdas de la lista</translation>
    </message>
    <message>
        <source>Add Deck</source>
        <translation>Añadir baraja</translation>
    </message>
    <message>
        <source>Add Pairs</source>
        <translation>Añadir parejas</translation>
    </message>
    <message>
        <source>Deck &amp;name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>&amp;Sheet</source>
        <extracomment>A sheet of a spreadsheet.</extracomment>
        <translation>&amp;Hoja</translation>
    </message>
    <message>
        <source>&amp;Separator</source>
        <translation>&amp;Separador</translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>&amp;Codificación</translation>
    </message>
    <message>
        <source>&amp;Front column</source>
        <extracomment>The first card of a pair, as on a flash card.</extracomment>
        <translation>Columna del &amp;frente</translation>
    </message>
    <message>
        <source>&amp;Back column</source>
        <extracomment>The second card of a pair, not the patterned side or a way back.</extracomment>
        <translation>Columna del &amp;reverso</translation>
    </message>
    <message>
        <source>The first row is a &amp;header</source>
        <translation>La primera fila es el &amp;encabezado</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message numerus="yes">
        <source>Show &amp;only the %n row(s) left out</source>
        <translation>
            <numerusform>Ver s&amp;olo %n fila omitida</numerusform>
            <numerusform>Ver s&amp;olo las %n filas omitidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Read {pairs}.</source>
        <translation>La lista tiene {pairs}.</translation>
    </message>
    <message>
        <source>Double-click a cell to correct it.</source>
        <translation>Haz doble clic en una celda para corregirla.</translation>
    </message>
    <message numerus="yes">
        <source>%n column(s) not used.</source>
        <translation>
            <numerusform>%n columna sin usar.</numerusform>
            <numerusform>%n columnas sin usar.</numerusform>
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
        <translation>No hay ninguna partida que continuar. Elige un juego para empezar.</translation>
    </message>
    <message>
        <source>This game&apos;s record is damaged or gone, so it cannot be opened.</source>
        <extracomment>A record is a saved game, not a best score.</extracomment>
        <translation>El registro de esta partida está dañado o ya no existe, así que no se puede abrir.</translation>
    </message>
    <message>
        <source>Your latest games or changes could not be saved in {folder}, and will be lost if you close now. While the window is open, Card Suite keeps trying to save them.</source>
        <translation>Tus últimas partidas o cambios no se pudieron guardar en {folder} y se perderán si cierras ahora. Mientras la ventana esté abierta, Card Suite seguirá intentando guardarlos.</translation>
    </message>
    <message>
        <source>Close Anyway</source>
        <translation>Cerrar igualmente</translation>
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
        <translation>En esta red</translation>
    </message>
    <message>
        <source>Over the internet</source>
        <translation>Por internet</translation>
    </message>
</context>
<context>
    <name>Memory</name>
    <message>
        <source>A new best!</source>
        <translation>¡Nuevo récord!</translation>
    </message>
    <message>
        <source>Not a single lapse. Wonderful!</source>
        <translation>Ni un solo olvido. ¡Qué maravilla!</translation>
    </message>
    <message>
        <source>You found every pair. Well done!</source>
        <translation>Encontraste todas las parejas. ¡Muy bien!</translation>
    </message>
    <message numerus="yes">
        <source>The target is %n turn(s): one for each pair.</source>
        <extracomment>The number of turns to aim for.</extracomment>
        <translation>
            <numerusform>El objetivo es de %n turno: uno por pareja.</numerusform>
            <numerusform>El objetivo es de %n turnos: uno por pareja.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The target is %n turn(s): about what a perfect memory needs.</source>
        <extracomment>The number of turns to aim for.</extracomment>
        <translation>
            <numerusform>El objetivo es de %n turno: más o menos lo que necesita una memoria perfecta.</numerusform>
            <numerusform>El objetivo es de %n turnos: más o menos lo que necesita una memoria perfecta.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have played on %n day(s).</source>
        <translation>
            <numerusform>Has jugado %n día.</numerusform>
            <numerusform>Has jugado %n días.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} did not get a turn this time.</source>
        <translation>A {name} no le llegó el turno esta vez.</translation>
    </message>
    <message numerus="yes">
        <source>{name} remembered %n pair(s), and let none slip.</source>
        <translation>
            <numerusform>{name} recordó %n pareja y no se le escapó ninguna.</numerusform>
            <numerusform>{name} recordó %n parejas y no se le escapó ninguna.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} found %n pair(s). Well played!</source>
        <translation>
            <numerusform>{name} encontró %n pareja. ¡Bien jugado!</numerusform>
            <numerusform>{name} encontró %n parejas. ¡Bien jugado!</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} let no match slip: the cards just fell the other way.</source>
        <extracomment>A match is two cards that belong together, not a contest.</extracomment>
        <translation>A {name} no se le escapó ninguna pareja: solo le faltó suerte.</translation>
    </message>
    <message>
        <source>Good try, {name}!</source>
        <translation>¡Buen intento, {name}!</translation>
    </message>
    <message>
        <source>row {row}, column {column}</source>
        <translation>fila {row}, columna {column}</translation>
    </message>
    <message numerus="yes">
        <source>%n in a row!</source>
        <extracomment>One after another, not a row of the board.</extracomment>
        <translation>
            <numerusform>¡%n seguida!</numerusform>
            <numerusform>¡%n seguidas!</numerusform>
        </translation>
    </message>
    <message>
        <source>{pairs} · {turns}</source>
        <translation>{pairs} · {turns}</translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <extracomment>A deal is one fixed layout of the cards, not a bargain.</extracomment>
        <translation>Reparto {number}</translation>
    </message>
    <message>
        <source>Shuffled in secret</source>
        <translation>Barajado en secreto</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <extracomment>A deal is one fixed layout of the cards, not a bargain.</extracomment>
        <translation>Reparto del día</translation>
    </message>
    <message numerus="yes">
        <source>This deck has only %n pair(s), so the board is smaller.</source>
        <translation>
            <numerusform>Esta baraja solo tiene %n pareja, así que el tablero es más pequeño.</numerusform>
            <numerusform>Esta baraja solo tiene %n parejas, así que el tablero es más pequeño.</numerusform>
        </translation>
    </message>
    <message>
        <source>{names} found the most.</source>
        <translation>{names} encontraron más parejas que nadie.</translation>
    </message>
    <message>
        <source>Games won: {score}</source>
        <translation>Partidas ganadas: {score}</translation>
    </message>
    <message>
        <source>See the Album</source>
        <translation>Ver el álbum</translation>
    </message>
    <message>
        <source>On with the Journey</source>
        <translation>Seguir el viaje</translation>
    </message>
    <message>
        <source>See the Calendar</source>
        <translation>Ver el calendario</translation>
    </message>
    <message>
        <source>Pairs</source>
        <extracomment>Pairs of matching cards, not couples.</extracomment>
        <translation>Parejas</translation>
    </message>
    <message>
        <source>Turns</source>
        <extracomment>A turn is one player&apos;s go, not a round of a class.</extracomment>
        <translation>Turnos</translation>
    </message>
    <message>
        <source>Recalled</source>
        <extracomment>Pairs that were found from memory.</extracomment>
        <translation>De memoria</translation>
    </message>
    <message>
        <source>Lucky</source>
        <translation>Por suerte</translation>
    </message>
    <message>
        <source>Other pairs</source>
        <translation>Otras parejas</translation>
    </message>
    <message>
        <source>Lapses</source>
        <extracomment>A lapse is forgetting a card that had been shown. Keep it kind.</extracomment>
        <translation>Olvidos</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>Mejor racha</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Pistas</translation>
    </message>
    <message>
        <source>Recalled: you remembered where the partner was. Lucky: you found it by chance. A lapse: a match had been shown, but slipped away. Everybody has those!</source>
        <extracomment>A match is two cards that belong together, not a contest.</extracomment>
        <translation>De memoria: recordaste dónde estaba la pareja. Por suerte: la encontraste por casualidad. Olvido: la pareja ya había salido, pero se te escapó. ¡A todos nos pasa!</translation>
    </message>
    <message>
        <source>Other pairs were the last two cards, or were found with help.</source>
        <translation>Las otras parejas eran las dos últimas cartas o se encontraron con ayuda.</translation>
    </message>
    <message numerus="yes">
        <source>The game took %n second(s).</source>
        <translation>
            <numerusform>La partida ha durado %n segundo.</numerusform>
            <numerusform>La partida ha durado %n segundos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The game took about %n minute(s).</source>
        <translation>
            <numerusform>La partida ha durado cerca de %n minuto.</numerusform>
            <numerusform>La partida ha durado unos %n minutos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Wrong pairs</source>
        <translation>Parejas erróneas</translation>
    </message>
    <message>
        <source>Both cards of a wrong pair go to Hardest Pairs.</source>
        <translation>Las dos cartas de una pareja errónea van a Parejas difíciles.</translation>
    </message>
    <message>
        <source>Take a good look, and remember where they are!</source>
        <translation>¡Míralas bien y recuerda dónde están!</translation>
    </message>
    <message>
        <source>A helping hand: try {places}.</source>
        <translation>Mano amiga: prueba en {places}.</translation>
    </message>
    <message>
        <source>{name} is choosing…</source>
        <translation>{name} está eligiendo…</translation>
    </message>
    <message>
        <source>Now find its partner.</source>
        <extracomment>A card&apos;s partner is the other card of its pair.</extracomment>
        <translation>Ahora busca su pareja.</translation>
    </message>
    <message>
        <source>Choose a card.</source>
        <translation>Elige una carta.</translation>
    </message>
    <message>
        <source>Turn over a card.</source>
        <extracomment>Turn over means put face up.</extracomment>
        <translation>Destapa una carta.</translation>
    </message>
    <message>
        <source>A match!</source>
        <extracomment>A match is two cards that belong together, not a contest.</extracomment>
        <translation>¡Pareja!</translation>
    </message>
    <message>
        <source>number {number}</source>
        <translation>casilla {number}</translation>
    </message>
    <message>
        <source>No match, on purpose.</source>
        <translation>No son pareja, a propósito.</translation>
    </message>
    <message>
        <source>No match.</source>
        <translation>No son pareja.</translation>
    </message>
    <message>
        <source>{name} goes again.</source>
        <translation>{name} vuelve a jugar.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left</source>
        <translation>
            <numerusform>Queda %n carta</numerusform>
            <numerusform>Quedan %n cartas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All pairs found in %n turn(s)</source>
        <translation>
            <numerusform>Todas las parejas en %n turno</numerusform>
            <numerusform>Todas las parejas en %n turnos</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to go on.</source>
        <translation>Haz clic para seguir.</translation>
    </message>
    <message>
        <source>{name} turned a known card, to show nothing new. Click to go on.</source>
        <translation>{name} destapó una carta conocida para no mostrar nada nuevo. Haz clic para seguir.</translation>
    </message>
    <message>
        <source>{name} turned a known card on purpose, to show you nothing new.</source>
        <translation>{name} destapó a propósito una carta conocida para no mostrarte nada nuevo.</translation>
    </message>
    <message>
        <source>No match. Click or press Space to go on.</source>
        <translation>No son pareja. Haz clic o pulsa Espacio para seguir.</translation>
    </message>
    <message>
        <source>Those two do not belong together.</source>
        <translation>Esas dos no van juntas.</translation>
    </message>
    <message>
        <source>No match this time. Remember where they are!</source>
        <translation>Esta vez no son pareja. ¡Recuerda dónde están!</translation>
    </message>
    <message>
        <source>Its partner is at {0}.</source>
        <translation>Su pareja está en la {0}.</translation>
    </message>
    <message>
        <source>You have seen this card&apos;s partner. Ask again to see where.</source>
        <translation>Ya has visto la pareja de esta carta. Pide otra pista para ver dónde.</translation>
    </message>
    <message>
        <source>This card&apos;s partner has not been shown yet.</source>
        <translation>La pareja de esta carta aún no ha salido.</translation>
    </message>
    <message>
        <source>There is a pair at {0} and {1}.</source>
        <translation>Hay una pareja en la {0} y en la {1}.</translation>
    </message>
    <message>
        <source>You have seen both cards of a pair. Ask again to see where.</source>
        <translation>Ya has visto las dos cartas de una pareja. Pide otra pista para ver dónde.</translation>
    </message>
    <message>
        <source>No whole pair has been shown yet. Try a new card.</source>
        <translation>Aún no ha salido ninguna pareja completa. Prueba una carta nueva.</translation>
    </message>
</context>
<context>
    <name>MemoryBoard</name>
    <message>
        <source>Cards</source>
        <extracomment>Playing cards, not maps or tickets.</extracomment>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>face down</source>
        <translation>boca abajo</translation>
    </message>
    <message>
        <source>taken by {name}</source>
        <translation>la tiene {name}</translation>
    </message>
    <message>
        <source>{card}, selected</source>
        <translation>{card}, seleccionada</translation>
    </message>
</context>
<context>
    <name>MemoryForm</name>
    <message>
        <source>Little ones</source>
        <translation>Peques</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Your own size</source>
        <translation>Tu propio tamaño</translation>
    </message>
    <message>
        <source>random</source>
        <translation>al azar</translation>
    </message>
    <message>
        <source>no peek</source>
        <translation>sin vistazo</translation>
    </message>
    <message>
        <source>the same picture</source>
        <translation>el mismo dibujo</translation>
    </message>
    <message>
        <source>its word: {language}</source>
        <translation>su palabra: {language}</translation>
    </message>
    <message>
        <source>One pair a turn</source>
        <extracomment>A turn is one player&apos;s go, not a round of a class.</extracomment>
        <translation>Una pareja por turno</translation>
    </message>
    <message>
        <source>All cards face up</source>
        <translation>Todas las cartas boca arriba</translation>
    </message>
    <message>
        <source>Allow hints</source>
        <translation>Permitir pistas</translation>
    </message>
    <message>
        <source>Speak the cards</source>
        <translation>Leer en voz alta</translation>
    </message>
    <message>
        <source>&amp;Pairs</source>
        <extracomment>Pairs of matching cards, not couples.</extracomment>
        <translation>&amp;Parejas</translation>
    </message>
    <message>
        <source>&amp;Deal number</source>
        <extracomment>A deal is one fixed layout of the cards, not a bargain.</extracomment>
        <translation>&amp;Número de reparto</translation>
    </message>
    <message>
        <source>A picture matches</source>
        <translation>Un dibujo va con</translation>
    </message>
    <message>
        <source>Time to look at a &amp;wrong pair</source>
        <translation>Tiempo para ver un &amp;fallo</translation>
    </message>
    <message>
        <source>A pee&amp;k at the start</source>
        <extracomment>A peek shows every card for a few seconds.</extracomment>
        <translation>V&amp;istazo inicial</translation>
    </message>
</context>
<context>
    <name>MemoryProgress</name>
    <message>
        <source>Best solo games</source>
        <translation>Mejores partidas a solas</translation>
    </message>
    <message>
        <source>Pairs</source>
        <extracomment>Pairs of matching cards, not couples.</extracomment>
        <translation>Parejas</translation>
    </message>
    <message>
        <source>Turns</source>
        <extracomment>A turn is one player&apos;s go, not a round of a class.</extracomment>
        <translation>Turnos</translation>
    </message>
    <message>
        <source>Target</source>
        <extracomment>The number of turns to aim for.</extracomment>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>How long the game took.</extracomment>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Pistas</translation>
    </message>
    <message>
        <source>Play Memory alone to set a best game.</source>
        <translation>Juega a Memoria a solas para lograr un récord.</translation>
    </message>
    <message>
        <source>{name}: pairs remembered</source>
        <extracomment>The share of pairs, once seen, that the player then took.</extracomment>
        <translation>{name}: parejas recordadas</translation>
    </message>
    <message>
        <source>Pairs remembered</source>
        <extracomment>The share of pairs, once seen, that the player then took.</extracomment>
        <translation>Parejas recordadas</translation>
    </message>
    <message>
        <source>with hints</source>
        <translation>con pistas</translation>
    </message>
</context>
<context>
    <name>MemoryReview</name>
    <message>
        <source>Next turn</source>
        <extracomment>A turn is one player&apos;s go, not a round of a class.</extracomment>
        <translation>Turno siguiente</translation>
    </message>
    <message>
        <source>Next Lapse</source>
        <extracomment>A lapse is forgetting a card that had been shown. Keep it kind.</extracomment>
        <translation>Siguiente olvido</translation>
    </message>
    <message>
        <source>First turn</source>
        <translation>Primer turno</translation>
    </message>
    <message>
        <source>Previous turn</source>
        <translation>Turno anterior</translation>
    </message>
    <message>
        <source>Last turn</source>
        <translation>Último turno</translation>
    </message>
    <message>
        <source>Back to the Result</source>
        <translation>Volver al resultado</translation>
    </message>
    <message>
        <source>Turn {number} of {total}: {name}</source>
        <translation>Turno {number} de {total}: {name}</translation>
    </message>
    <message>
        <source>{0} and {1}. {2}</source>
        <translation>{0} y {1}. {2}</translation>
    </message>
    <message>
        <source>Recalled: the second card had been seen, and was remembered.</source>
        <translation>De memoria: la segunda carta ya había salido y se recordó dónde estaba.</translation>
    </message>
    <message>
        <source>Found with a hint or the helping hand.</source>
        <translation>Con ayuda: gracias a una pista o a la mano amiga.</translation>
    </message>
    <message>
        <source>Forced: only one new card was left, so it had to be the partner.</source>
        <translation>Única opción: solo quedaba una carta nueva, así que tenía que ser la pareja.</translation>
    </message>
    <message>
        <source>Lucky: the second card had never been seen.</source>
        <translation>Por suerte: la segunda carta aún no había salido.</translation>
    </message>
    <message>
        <source>A lapse: {card} came first, and its partner was seen {turns[0]}, at {places[0]}.</source>
        <translation>Olvido: primero salió {card}, y su pareja se había visto {turns[0]}, en la {places[0]}.</translation>
    </message>
    <message>
        <source>A lapse: a whole pair had been seen, {turns[0]} at {places[0]}, and {turns[1]} at {places[1]}.</source>
        <translation>Olvido: ya se había visto una pareja completa: una carta {turns[0]}, en la {places[0]}, y la otra {turns[1]}, en la {places[1]}.</translation>
    </message>
    <message>
        <source>A repeat: both cards had been seen before.</source>
        <translation>Repetición: las dos cartas ya habían salido.</translation>
    </message>
    <message>
        <source>A fair miss: nobody could have known where the partner was.</source>
        <translation>Mala suerte: nadie podía saber dónde estaba la pareja.</translation>
    </message>
    <message>
        <source>A wrong pair: the partner of {card} is at {places[0]}.</source>
        <translation>Pareja errónea: la pareja de {card} está en {places[0]}.</translation>
    </message>
    <message>
        <source>A right pair.</source>
        <translation>Pareja correcta.</translation>
    </message>
    <message>
        <source>on turn {number}</source>
        <translation>en el turno {number}</translation>
    </message>
    <message>
        <source>in the peek</source>
        <translation>en el vistazo</translation>
    </message>
</context>
<context>
    <name>MenuBar</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Nueva partida</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>&amp;Estadísticas</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>A&amp;justes…</translation>
    </message>
    <message>
        <source>Back to the &amp;Menu</source>
        <translation>Volver al &amp;menú</translation>
    </message>
    <message>
        <source>E&amp;xit</source>
        <translation>&amp;Salir de Card Suite</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Pantalla &amp;completa</translation>
    </message>
    <message>
        <source>&amp;Larger Text</source>
        <translation>Texto más &amp;grande</translation>
    </message>
    <message>
        <source>&amp;Smaller Text</source>
        <translation>Texto más &amp;pequeño</translation>
    </message>
    <message>
        <source>&amp;Normal Text Size</source>
        <translation>Texto &amp;normal</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Silenciar</translation>
    </message>
    <message>
        <source>Screen &amp;Reader</source>
        <translation>Lector de pantall&amp;a</translation>
    </message>
    <message>
        <source>&amp;Repeat the Last Turn</source>
        <translation>&amp;Repetir el último turno</translation>
    </message>
    <message>
        <source>Say the &amp;Score</source>
        <translation>Decir el &amp;marcador</translation>
    </message>
    <message>
        <source>Say What Is &amp;Left</source>
        <translation>Decir lo que &amp;queda</translation>
    </message>
    <message>
        <source>&amp;Detect a Screen Reader</source>
        <translation>&amp;Detectar el lector de pantalla</translation>
    </message>
    <message>
        <source>I &amp;Use a Screen Reader</source>
        <translation>&amp;Uso un lector de pantalla</translation>
    </message>
    <message>
        <source>I Use &amp;No Screen Reader</source>
        <translation>&amp;No uso lector de pantalla</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Instructions</source>
        <translation>&amp;Instrucciones</translation>
    </message>
    <message>
        <source>&amp;About Card Suite</source>
        <translation>&amp;Acerca de Card Suite</translation>
    </message>
    <message>
        <source>Open a Deck, a List or a Game</source>
        <translation>Abrir una baraja, una lista o un juego</translation>
    </message>
</context>
<context>
    <name>MenuPage</name>
    <message>
        <source>One game of Memory, the same for everyone. Earn three stars!</source>
        <translation>Una partida de Memoria, igual para todos. ¡Gana tres estrellas!</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <extracomment>A deal is one fixed layout of the cards, not a bargain.</extracomment>
        <translation>Reparto del día</translation>
    </message>
    <message>
        <source>Travel from board to board, and fill your album with stickers.</source>
        <translation>Viaja de tablero en tablero y llena tu álbum de pegatinas.</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>Viaje</translation>
    </message>
    <message>
        <source>Play with a friend who has a game open on another computer.</source>
        <translation>Juega a distancia con alguien que tenga una partida abierta.</translation>
    </message>
    <message>
        <source>Join a Friend</source>
        <translation>Unirse a un amigo</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Saved Games…</source>
        <translation>Partidas guardadas…</translation>
    </message>
    <message>
        <source>Card Suite</source>
        <translation>Card Suite</translation>
    </message>
    <message>
        <source>Pull up a chair and choose a game.</source>
        <translation>Toma asiento y elige un juego.</translation>
    </message>
    <message>
        <source>Decks</source>
        <extracomment>A deck is a set of Memory cards, such as Animals.</extracomment>
        <translation>Barajas</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>{game} with {players}, {when}</source>
        <translation>{game} con {players}, {when}</translation>
    </message>
</context>
<context>
    <name>Middle</name>
    <message>
        <source>card {number} of {total}</source>
        <translation>carta {number} de {total}</translation>
    </message>
    <message>
        <source>true: it lands</source>
        <extracomment>Lands means that the card is put on the other player&apos;s pile.</extracomment>
        <translation>verdadero: pasa</translation>
    </message>
    <message>
        <source>false: to the bin</source>
        <translation>falso: al descarte</translation>
    </message>
</context>
<context>
    <name>NameDialog</name>
    <message>
        <source>New name</source>
        <translation>Nuevo nombre</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Nobody</source>
        <translation>Nadie</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Visitante</translation>
    </message>
    <message>
        <source>Former player</source>
        <translation>Exjugador</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
</context>
<context>
    <name>NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>NumberEntry</name>
    <message>
        <source>There is no card {number}.</source>
        <translation>No hay ninguna carta {number}.</translation>
    </message>
    <message>
        <source>Card {number} has been taken.</source>
        <translation>La carta {number} ya no está.</translation>
    </message>
    <message>
        <source>Card {number} is already chosen.</source>
        <translation>La carta {number} ya está elegida.</translation>
    </message>
    <message>
        <source>Wait, then type {number} again.</source>
        <translation>Espera y vuelve a escribir {number}.</translation>
    </message>
    <message>
        <source>{number} – press Enter</source>
        <translation>{number} – pulsa Intro</translation>
    </message>
</context>
<context>
    <name>PaceBox</name>
    <message>
        <source>until I click</source>
        <translation>hasta hacer clic</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>How to Play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>Leaves the game for the menu. The program stays open.</extracomment>
        <translation>Salir</translation>
    </message>
</context>
<context>
    <name>PairsDialog</name>
    <message>
        <source>{0} and {1}</source>
        <translation>{0} y {1}</translation>
    </message>
    <message>
        <source>Missed</source>
        <extracomment>A pair that the player had seen, and failed to take.</extracomment>
        <translation>Olvidada</translation>
    </message>
    <message>
        <source>{pair}: missed</source>
        <translation>{pair}: pareja olvidada</translation>
    </message>
</context>
<context>
    <name>Pile</name>
    <message>
        <source>Click to list all the cards</source>
        <translation>Haz clic para ver todas las cartas</translation>
    </message>
    <message>
        <source>{pile}: {cards}</source>
        <translation>{pile}: {cards}</translation>
    </message>
    <message>
        <source>From the top</source>
        <translation>Desde arriba</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>This pile is empty.</source>
        <translation>Este montón está vacío.</translation>
    </message>
</context>
<context>
    <name>Piles</name>
    <message>
        <source>Table deck</source>
        <extracomment>The pile that lies on the card table.</extracomment>
        <translation>Mazo de la mesa</translation>
    </message>
    <message>
        <source>Bin</source>
        <extracomment>The bin is the discard pile, not a rubbish bin.</extracomment>
        <translation>Descarte</translation>
    </message>
    <message>
        <source>wins</source>
        <extracomment>A verb, beside the winner&apos;s name.</extracomment>
        <translation>gana</translation>
    </message>
    <message>
        <source>gives</source>
        <translation>da</translation>
    </message>
    <message>
        <source>receives</source>
        <translation>recibe</translation>
    </message>
</context>
<context>
    <name>PlayArea</name>
    <message>
        <source>Review game</source>
        <extracomment>A button: go through the finished game again, turn by turn.</extracomment>
        <translation>Repasar partida</translation>
    </message>
    <message>
        <source>The Pairs</source>
        <extracomment>Pairs of matching cards, not couples.</extracomment>
        <translation>Las parejas</translation>
    </message>
    <message>
        <source>The pairs of this game</source>
        <translation>Las parejas de esta partida</translation>
    </message>
</context>
<context>
    <name>PlayerPanel</name>
    <message>
        <source>{name} (you)</source>
        <translation>{name} (tú)</translation>
    </message>
    <message>
        <source>{figures}, with a helping hand</source>
        <translation>{figures}, con mano amiga</translation>
    </message>
    <message>
        <source>{name}: {figures}, playing</source>
        <translation>{name}: {figures}, le toca</translation>
    </message>
    <message>
        <source>{name}: {figures}</source>
        <translation>{name}: {figures}</translation>
    </message>
    <message>
        <source>playing</source>
        <extracomment>It is this player&apos;s turn.</extracomment>
        <translation>le toca</translation>
    </message>
</context>
<context>
    <name>PlayersTab</name>
    <message>
        <source>Wins</source>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>Draws</source>
        <extracomment>Draws are tied games, not drawn cards or drawings.</extracomment>
        <translation>Empates</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Perdidas</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>A solas</translation>
    </message>
    <message>
        <source>Finish a game, and its players will show here.</source>
        <translation>Termina una partida y sus jugadores aparecerán aquí.</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Cara a cara</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contra</translation>
    </message>
    <message>
        <source>Play against someone to start a head-to-head record.</source>
        <translation>Juega contra alguien para empezar un historial cara a cara.</translation>
    </message>
    <message>
        <source>Rename or Merge…</source>
        <translation>Renombrar o unir…</translation>
    </message>
    <message>
        <source>Delete Player…</source>
        <translation>Eliminar jugador…</translation>
    </message>
    <message>
        <source>{name} (computer)</source>
        <translation>{name} (máquina)</translation>
    </message>
    <message>
        <source>Type a new name, or another player&apos;s name to merge the two.</source>
        <translation>Escribe un nombre nuevo, o el de otro jugador para unir los dos.</translation>
    </message>
    <message>
        <source>Rename or Merge</source>
        <translation>Renombrar o unir</translation>
    </message>
    <message>
        <source>Merge {old} into {new}, so that they are one player? This cannot be undone.</source>
        <translation>¿Unir a {old} con {new} para que sean un solo jugador, con el segundo nombre? No se puede deshacer.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Unir</translation>
    </message>
    <message>
        <source>Delete &quot;{name}&quot; and their games? Finished games with other people stay in those people&apos;s records, without the name. This cannot be undone.</source>
        <translation>¿Eliminar a «{name}» y sus partidas? Las partidas terminadas con otras personas siguen en el historial de estas, sin el nombre. No se puede deshacer.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
</context>
<context>
    <name>Podium</name>
    <message>
        <source>Podium: {pupils}</source>
        <translation>Podio: {pupils}</translation>
    </message>
</context>
<context>
    <name>PodiumScreen</name>
    <message>
        <source>Next Round</source>
        <extracomment>A round is one game that a whole class plays at once, not a turn.</extracomment>
        <translation>Siguiente ronda</translation>
    </message>
    <message>
        <source>Hardest Pairs</source>
        <extracomment>The pairs of cards that are missed most often.</extracomment>
        <translation>Parejas difíciles</translation>
    </message>
    <message>
        <source>Change the Round</source>
        <translation>Cambiar la ronda</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>Informe…</translation>
    </message>
    <message>
        <source>The round is over</source>
        <translation>La ronda ha terminado</translation>
    </message>
    <message>
        <source>{team} wins!</source>
        <translation>¡Gana {team}!</translation>
    </message>
    <message>
        <source>A tie: {teams}</source>
        <translation>Empate: {teams}</translation>
    </message>
    <message numerus="yes">
        <source>Together you found %n pair(s)</source>
        <translation>
            <numerusform>La clase encontró %n pareja</numerusform>
            <numerusform>La clase encontró %n parejas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PrintDialog</name>
    <message>
        <source>Print to PDF</source>
        <translation>Imprimir en PDF</translation>
    </message>
    <message>
        <source>&amp;Backs, for printing on both sides</source>
        <extracomment>The patterned side of a card.</extracomment>
        <translation>&amp;Dorsos, para imprimir a doble cara</translation>
    </message>
    <message>
        <source>P&amp;lain backs, to save ink</source>
        <extracomment>The patterned side of a card.</extracomment>
        <translation>Dorsos &amp;lisos, para ahorrar tinta</translation>
    </message>
    <message>
        <source>A list of the &amp;answers</source>
        <translation>Una lista de &amp;soluciones</translation>
    </message>
    <message>
        <source>&amp;Paper</source>
        <translation>&amp;Papel</translation>
    </message>
    <message numerus="yes">
        <source>The cards fill %n sheet(s). Print at actual size, and for backs, turn the paper over its long edge.</source>
        <extracomment>Sheets of paper.</extracomment>
        <translation>
            <numerusform>Las cartas ocupan %n hoja. Imprime a tamaño real y, para los dorsos, gira el papel por el borde largo.</numerusform>
            <numerusform>Las cartas ocupan %n hojas. Imprime a tamaño real y, para los dorsos, gira el papel por el borde largo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>Guardar PDF…</translation>
    </message>
    <message>
        <source>Saved {path}</source>
        <translation>Se guardó {path}</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>{deck}: the answers</source>
        <translation>{deck}: soluciones</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>A button: begin the game.</extracomment>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>More Options</source>
        <translation>Más opciones</translation>
    </message>
    <message>
        <source>Some options have been changed</source>
        <translation>Se han cambiado algunas opciones</translation>
    </message>
</context>
<context>
    <name>PupilGrid</name>
    <message>
        <source>Pupils</source>
        <translation>Alumnos</translation>
    </message>
    <message>
        <source>{name} (away)</source>
        <translation>{name} (ausente)</translation>
    </message>
    <message>
        <source>Pupils will show here as they join.</source>
        <translation>Los alumnos aparecerán aquí al unirse.</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renombrar…</translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <translation>Quitar a {name}</translation>
    </message>
    <message>
        <source>The pupil&apos;s earlier rounds in this class get the new name too.</source>
        <translation>Sus rondas anteriores en esta clase también llevarán el nuevo nombre.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
</context>
<context>
    <name>PupilsDialog</name>
    <message>
        <source>Pupils</source>
        <translation>Alumnos</translation>
    </message>
    <message>
        <source>Choose a pupil to rename or remove.</source>
        <translation>Elige a quién renombrar o quitar.</translation>
    </message>
</context>
<context>
    <name>Reactions</name>
    <message>
        <source>Wave</source>
        <comment>a greeting with the hand</comment>
        <translation>Saludar</translation>
    </message>
    <message>
        <source>Clap</source>
        <translation>Aplaudir</translation>
    </message>
    <message>
        <source>Laugh</source>
        <translation>Reír</translation>
    </message>
    <message>
        <source>{name} waves.</source>
        <translation>{name} saluda.</translation>
    </message>
    <message>
        <source>{name} claps.</source>
        <translation>{name} aplaude.</translation>
    </message>
    <message>
        <source>{name} laughs.</source>
        <translation>{name} se ríe.</translation>
    </message>
</context>
<context>
    <name>ReadingPicker</name>
    <message>
        <source>Ways to read the list</source>
        <translation>Formas de leer la lista</translation>
    </message>
    <message>
        <source>Which cards look right?</source>
        <translation>¿Qué cartas se ven bien?</translation>
    </message>
    <message>
        <source>One column</source>
        <translation>Una columna</translation>
    </message>
    <message>
        <source>Split at: {0}</source>
        <translation>Separar por: {0}</translation>
    </message>
    <message>
        <source>Only column {0}</source>
        <translation>Solo la columna {0}</translation>
    </message>
    <message>
        <source>Columns {0} and {1}</source>
        <translation>Columnas {0} y {1}</translation>
    </message>
    <message>
        <source>With a header</source>
        <translation>Con encabezado</translation>
    </message>
    <message>
        <source>With no header</source>
        <translation>Sin encabezado</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>Tal como está</translation>
    </message>
    <message>
        <source>Without formatting codes</source>
        <translation>Sin códigos de formato</translation>
    </message>
    <message>
        <source>Best guess</source>
        <translation>Lo más probable</translation>
    </message>
</context>
<context>
    <name>RecallChart</name>
    <message>
        <source>Pairs remembered: {early} at first, and {late} lately.</source>
        <extracomment>The share of pairs, once seen, that the player then took.</extracomment>
        <translation>Parejas recordadas: {early} al principio y {late} últimamente.</translation>
    </message>
    <message>
        <source>A game or two of Memory will start this chart.</source>
        <translation>Este gráfico empezará tras una o dos partidas de Memoria.</translation>
    </message>
    <message>
        <source>with help</source>
        <extracomment>The chart&apos;s legend: a hollow dot stands for games that were played with help.</extracomment>
        <translation>con ayuda</translation>
    </message>
</context>
<context>
    <name>RecordButton</name>
    <message>
        <source>Opening the microphone…</source>
        <translation>Abriendo el micrófono…</translation>
    </message>
    <message>
        <source>Speak now, and then press Stop. It stops after {limit} seconds.</source>
        <translation>Habla ahora y luego pulsa Detener. Se detiene a los {limit} segundos.</translation>
    </message>
    <message>
        <source>Record</source>
        <extracomment>A button: record a sound.</extracomment>
        <translation>Grabar</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Speak now</source>
        <translation>Habla ahora</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Pair</source>
        <extracomment>Pairs of matching cards, not couples.</extracomment>
        <translation>Pareja</translation>
    </message>
    <message>
        <source>Missed by</source>
        <translation>Fallada por</translation>
    </message>
    <message>
        <source>Not found by</source>
        <translation>No hallada por</translation>
    </message>
    <message>
        <source>Mistaken for</source>
        <translation>Confundida con</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Alumno</translation>
    </message>
    <message>
        <source>Pairs</source>
        <extracomment>Pairs of matching cards, not couples.</extracomment>
        <translation>Parejas</translation>
    </message>
    <message>
        <source>Turns</source>
        <extracomment>A turn is one player&apos;s go, not a round of a class.</extracomment>
        <translation>Turnos</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>How long the game took.</extracomment>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Missed pairs</source>
        <translation>Parejas falladas</translation>
    </message>
    <message>
        <source>Missed pairs are given by their numbers in the first table.</source>
        <extracomment>A table here has rows and columns.</extracomment>
        <translation>Las parejas falladas se indican con su número de la primera tabla.</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Round</source>
        <extracomment>A round is one game that a whole class plays at once, not a turn.</extracomment>
        <translation>Ronda</translation>
    </message>
    <message>
        <source>Turns per pair</source>
        <extracomment>A turn is one player&apos;s go, not a round of a class.</extracomment>
        <translation>Turnos por pareja</translation>
    </message>
    <message>
        <source>Class average</source>
        <translation>Media de la clase</translation>
    </message>
</context>
<context>
    <name>ReportDialog</name>
    <message>
        <source>Class Report</source>
        <translation>Informe de la clase</translation>
    </message>
    <message>
        <source>&amp;Round</source>
        <extracomment>A round is one game that a whole class plays at once, not a turn.</extracomment>
        <translation>&amp;Ronda</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renombrar…</translation>
    </message>
    <message>
        <source>Delete Class…</source>
        <translation>Eliminar clase…</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>Guardar como CSV</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Guardar como PDF…</translation>
    </message>
    <message>
        <source>Play a round with this class, and its report will show here.</source>
        <translation>Juega una ronda con esta clase y su informe aparecerá aquí.</translation>
    </message>
    <message>
        <source>Pairs</source>
        <extracomment>Pairs of matching cards, not couples.</extracomment>
        <translation>Parejas</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Alumnos</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>This &amp;Round…</source>
        <translation>Esta &amp;ronda…</translation>
    </message>
    <message>
        <source>&amp;All Rounds…</source>
        <translation>&amp;Todas las rondas…</translation>
    </message>
    <message>
        <source>The figures are numbers of pupils. A wrong choice counts against both cards&apos; pairs.</source>
        <translation>Las cifras cuentan alumnos. Un error cuenta como fallo en las parejas de ambas cartas.</translation>
    </message>
    <message>
        <source>The figures are numbers of pupils. A pair is missed only if its other card had been seen.</source>
        <translation>Las cifras cuentan alumnos. Una pareja solo se falla si ya se había visto su otra carta.</translation>
    </message>
    <message>
        <source>Saved {path}</source>
        <translation>Se guardó {path}</translation>
    </message>
    <message>
        <source>Rename Class</source>
        <translation>Renombrar clase</translation>
    </message>
    <message>
        <source>Its rounds are kept under the new name.</source>
        <translation>Sus rondas se conservan con el nuevo nombre.</translation>
    </message>
    <message>
        <source>Delete {name}, with all its rounds and its pupils&apos; games? This cannot be undone.</source>
        <translation>¿Eliminar {name}, con todas sus rondas y las partidas de sus alumnos? No se puede deshacer.</translation>
    </message>
    <message>
        <source>Delete Class</source>
        <translation>Eliminar clase</translation>
    </message>
</context>
<context>
    <name>ReportView</name>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>What the compiler said</source>
        <translation>Mensajes del compilador</translation>
    </message>
    <message numerus="yes">
        <source>The smallest failing game that was found has %n card(s).</source>
        <translation>
            <numerusform>La partida fallida más pequeña que se encontró tiene %n carta.</numerusform>
            <numerusform>La partida fallida más pequeña que se encontró tiene %n cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>{group}: {right} of {games}</source>
        <translation>{group}: {right} de {games}</translation>
    </message>
</context>
<context>
    <name>ResultSheet</name>
    <message>
        <source>Rematch</source>
        <extracomment>The same players play again.</extracomment>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s) of 3</source>
        <translation>
            <numerusform>%n estrella de 3</numerusform>
            <numerusform>%n estrellas de 3</numerusform>
        </translation>
    </message>
    <message>
        <source>A trophy</source>
        <translation>Un trofeo</translation>
    </message>
    <message>
        <source>A sticker</source>
        <translation>Una pegatina</translation>
    </message>
</context>
<context>
    <name>RoundScreen</name>
    <message>
        <source>End the Round</source>
        <extracomment>A round is one game that a whole class plays at once, not a turn.</extracomment>
        <translation>Terminar la ronda</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Find the pairs!</source>
        <translation>¡A buscar las parejas!</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>Toda la clase</translation>
    </message>
    <message>
        <source>Pairs found: {count}</source>
        <translation>Parejas encontradas: {count}</translation>
    </message>
</context>
<context>
    <name>SavedGamesDialog</name>
    <message>
        <source>Saved Games</source>
        <translation>Partidas guardadas</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>Última vez</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>How long the game took.</extracomment>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Discard this unfinished game? It cannot be brought back.</source>
        <translation>¿Eliminar esta partida sin terminar? No se podrá recuperar.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Eliminar</translation>
    </message>
</context>
<context>
    <name>SeatCard</name>
    <message>
        <source>Picture of player {number}</source>
        <translation>Imagen del jugador {number}</translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <translation>Nombre del jugador {number}</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>A helping hand for player {number}</source>
        <translation>Mano amiga para el jugador {number}</translation>
    </message>
    <message>
        <source>Remove player {number}</source>
        <translation>Quitar al jugador {number}</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>Un amigo</translation>
    </message>
</context>
<context>
    <name>SeatPicker</name>
    <message>
        <source>Add a Player</source>
        <translation>Añadir jugador</translation>
    </message>
    <message>
        <source>Just me</source>
        <translation>Solo yo</translation>
    </message>
    <message>
        <source>Players: {names}</source>
        <translation>Juegan: {names}</translation>
    </message>
    <message>
        <source>{name}, who has joined</source>
        <translation>{name}, que ya está aquí</translation>
    </message>
    <message>
        <source>{name}, on their own computer</source>
        <translation>{name}, en su ordenador</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>Computer: {level}</source>
        <translation>Máquina: {level}</translation>
    </message>
    <message>
        <source>A friend on another device</source>
        <translation>Un amigo en otro dispositivo</translation>
    </message>
    <message>
        <source>Other players</source>
        <translation>Otros jugadores</translation>
    </message>
    <message>
        <source>{name}: choose as player {number}</source>
        <translation>{name}: elegir como jugador {number}</translation>
    </message>
    <message>
        <source>{name}: player {number}</source>
        <translation>{name}: jugador {number}</translation>
    </message>
    <message>
        <source>Buddy keeps the game close by remembering more or less. It knows only cards that have been shown.</source>
        <translation>Colega ajusta su memoria para que la partida esté igualada. Solo conoce las cartas que ya han salido.</translation>
    </message>
</context>
<context>
    <name>SeparatorBox</name>
    <message>
        <source>Choose one, or type your own</source>
        <translation>Elige uno o escribe el tuyo</translation>
    </message>
    <message>
        <source>Automatic</source>
        <extracomment>The character between columns is found automatically.</extracomment>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Coma</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Punto y coma</translation>
    </message>
    <message>
        <source>Tab</source>
        <extracomment>The Tab character.</extracomment>
        <translation>Tabulación</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>Guion</translation>
    </message>
    <message>
        <source>Equals sign</source>
        <translation>Signo igual</translation>
    </message>
    <message>
        <source>Colon</source>
        <translation>Dos puntos</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>Barra vertical</translation>
    </message>
    <message>
        <source>Where the alphabet changes</source>
        <translation>Cambio de alfabeto</translation>
    </message>
    <message>
        <source>Line break</source>
        <translation>Salto de línea</translation>
    </message>
    <message>
        <source>Several spaces</source>
        <translation>Varios espacios</translation>
    </message>
    <message>
        <source>One space</source>
        <translation>Un espacio</translation>
    </message>
    <message>
        <source>First comma</source>
        <translation>Primera coma</translation>
    </message>
    <message>
        <source>First semicolon</source>
        <translation>Primer punto y coma</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
</context>
<context>
    <name>ServerNote</name>
    <message>
        <source>Over the internet, you meet at {server}.</source>
        <translation>Por internet, el punto de encuentro es {server}.</translation>
    </message>
    <message>
        <source>Over the internet, you meet at relay.magic-wormhole.io, a public server that the author of magic-wormhole runs as a favour.</source>
        <translation>Por internet, el punto de encuentro es relay.magic-wormhole.io, un servidor público que el autor de magic-wormhole mantiene por cortesía.</translation>
    </message>
    <message>
        <source>It sees your internet addresses and when you play. Names and cards are encrypted.</source>
        <translation>El servidor ve las direcciones de internet y cuándo se juega. Los nombres y las cartas van cifrados.</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Look and Sound</source>
        <translation>Aspecto y sonido</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Accessibility</source>
        <translation>Accesibilidad</translation>
    </message>
    <message>
        <source>Green felt</source>
        <translation>Fieltro verde</translation>
    </message>
    <message>
        <source>Blue linen</source>
        <translation>Lino azul</translation>
    </message>
    <message>
        <source>Burgundy velvet</source>
        <translation>Terciopelo granate</translation>
    </message>
    <message>
        <source>Walnut</source>
        <translation>Nogal</translation>
    </message>
    <message>
        <source>Classic back</source>
        <extracomment>The patterned side of a card.</extracomment>
        <translation>Dorso clásico</translation>
    </message>
    <message>
        <source>Night back</source>
        <translation>Dorso nocturno</translation>
    </message>
    <message>
        <source>Garden back</source>
        <translation>Dorso de jardín</translation>
    </message>
    <message>
        <source>Sunny back</source>
        <translation>Dorso soleado</translation>
    </message>
    <message>
        <source>Tablecloth</source>
        <translation>Tapete</translation>
    </message>
    <message>
        <source>A colour for each suit</source>
        <translation>Un color para cada palo</translation>
    </message>
    <message>
        <source>Large numbers on cards</source>
        <translation>Números grandes en las cartas</translation>
    </message>
    <message>
        <source>Same as this computer</source>
        <translation>Como este ordenador</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>&amp;Animación</translation>
    </message>
    <message>
        <source>Turn the sound off</source>
        <translation>Quitar el sonido</translation>
    </message>
    <message>
        <source>Leave this empty to meet friends on the free public server. Fill it in only if you or your school have a server of your own.</source>
        <translation>Déjalo vacío para encontrarte con tus amigos en el servidor público gratuito. Rellénalo solo si tú o tu colegio tenéis un servidor propio.</translation>
    </message>
    <message>
        <source>Time to look at a &amp;wrong pair</source>
        <translation>Tiempo para ver un &amp;fallo</translation>
    </message>
    <message>
        <source>&amp;Server for internet games</source>
        <translation>&amp;Servidor para jugar por internet</translation>
    </message>
    <message>
        <source>Mouse, keyboard or touch</source>
        <translation>Ratón, teclado o pantalla táctil</translation>
    </message>
    <message>
        <source>One switch</source>
        <comment>a large button for a disabled player</comment>
        <translation>Un pulsador</translation>
    </message>
    <message>
        <source>Two switches</source>
        <comment>large buttons for a disabled player</comment>
        <translation>Dos pulsadores</translation>
    </message>
    <message>
        <source>Resting the pointer (dwell)</source>
        <translation>Detener el puntero</translation>
    </message>
    <message>
        <source>&amp;Play with</source>
        <translation>&amp;Jugar con</translation>
    </message>
    <message>
        <source>The &amp;highlight moves every</source>
        <translation>El &amp;marco avanza cada</translation>
    </message>
    <message>
        <source>The pointer must &amp;rest for</source>
        <translation>El &amp;puntero debe detenerse</translation>
    </message>
    <message>
        <source>Someone who cannot use these can play with switches, an eye tracker or a head mouse.</source>
        <translation>Quien no pueda usarlos puede jugar con pulsadores, con la mirada o con un ratón de cabeza.</translation>
    </message>
    <message>
        <source>A highlight moves over the rows, and then along one. Any key or click picks. You can still aim the mouse at a button, or come back here by the Game menu.</source>
        <translation>Un marco recorre las filas y luego avanza por una. Cualquier tecla o clic elige. Aún puedes apuntar a un botón con el ratón, o volver aquí desde el menú Juego.</translation>
    </message>
    <message>
        <source>Space or a left click moves the highlight. Enter or a right click picks. You can still aim the mouse at a button, or come back here by the Game menu.</source>
        <translation>Espacio o un clic izquierdo mueve el marco. Intro o un clic derecho elige. Aún puedes apuntar a un botón con el ratón, o volver aquí desde el menú Juego.</translation>
    </message>
    <message>
        <source>For an eye tracker or a head mouse. Rest the pointer on a card or a button until the ring is full. Clicks and keys work as usual.</source>
        <translation>Para el control con la mirada o un ratón de cabeza. Deja el puntero sobre una carta o un botón hasta que se llene el anillo. Los clics y las teclas funcionan como siempre.</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>Light colours, not a low weight.</extracomment>
        <translation>Claros</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuros</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Completa</translation>
    </message>
    <message>
        <source>Reduced</source>
        <translation>Reducida</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>&amp;Colores</translation>
    </message>
    <message>
        <source>&amp;Text size</source>
        <translation>&amp;Tamaño del texto</translation>
    </message>
    <message>
        <source>Leave matched pairs face up</source>
        <translation>Dejar las parejas boca arriba</translation>
    </message>
    <message>
        <source>Number the cards in Memory</source>
        <translation>Numerar las cartas de Memoria</translation>
    </message>
    <message>
        <source>Hide waves, claps and laughs</source>
        <translation>Ocultar saludos, aplausos y risas</translation>
    </message>
</context>
<context>
    <name>Shedding</name>
    <message>
        <source>Open a Shedding Game</source>
        <translation>Abrir una partida de descarte</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Primeros pasos</translation>
    </message>
    <message>
        <source>A close finish</source>
        <translation>Final reñido</translation>
    </message>
    <message>
        <source>Big numbers</source>
        <translation>Números grandes</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>Maratón</translation>
    </message>
    <message>
        <source>GIVE</source>
        <extracomment>A verb, printed on a card.</extracomment>
        <translation>DA</translation>
    </message>
    <message>
        <source>TAKE</source>
        <extracomment>A verb, printed on a card.</extracomment>
        <translation>TOMA</translation>
    </message>
    <message>
        <source>First player</source>
        <translation>Jugador 1</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>Jugador 2</translation>
    </message>
    <message numerus="yes">
        <source>{player} gives %n card(s)</source>
        <translation>
            <numerusform>{player} da %n carta</numerusform>
            <numerusform>{player} da %n cartas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{player} takes %n card(s)</source>
        <translation>
            <numerusform>{player} toma %n carta</numerusform>
            <numerusform>{player} toma %n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>{comparison} is true</source>
        <translation>{comparison} es verdadero</translation>
    </message>
    <message>
        <source>{comparison} is false</source>
        <translation>{comparison} es falso</translation>
    </message>
    <message>
        <source>{comparison}, so {card} goes to the bin.</source>
        <translation>{comparison}, así que el {card} va al descarte.</translation>
    </message>
    <message>
        <source>{comparison}, so {card} goes to the second player.</source>
        <translation>{comparison}, así que el {card} pasa al jugador 2.</translation>
    </message>
    <message>
        <source>{comparison}, so {card} goes to the first player.</source>
        <translation>{comparison}, así que el {card} pasa al jugador 1.</translation>
    </message>
    <message>
        <source>The cards are dealt. Press Space to play, or the right arrow for one step.</source>
        <translation>Las cartas están repartidas. Pulsa Espacio para reproducir, o la flecha derecha para avanzar un paso.</translation>
    </message>
    <message>
        <source>Turn {turn}: the card drawn is {card}. {order}.</source>
        <extracomment>Drawn means taken from the pile.</extracomment>
        <translation>Turno {turn}: sale la carta {card}. {order}.</translation>
    </message>
    <message numerus="yes">
        <source>The giver has only %n card(s).</source>
        <translation>
            <numerusform>Quien da solo tiene %n carta.</numerusform>
            <numerusform>Quien da solo tiene %n cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lands: {comparison}</source>
        <extracomment>Lands means that the card is put on the other player&apos;s pile.</extracomment>
        <translation>Pasa: {comparison}</translation>
    </message>
    <message>
        <source>Bin: {comparison}</source>
        <translation>Descarte: {comparison}</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>The state before the first move.</extracomment>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>{turn}. {order}</source>
        <translation>{turn}. {order}</translation>
    </message>
    <message numerus="yes">
        <source>A draw, with %n card(s) in the bin</source>
        <extracomment>A tied game.</extracomment>
        <translation>
            <numerusform>Empate, con %n carta en el descarte</numerusform>
            <numerusform>Empate, con %n cartas en el descarte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{player} wins, with %n card(s) in the bin</source>
        <translation>
            <numerusform>{player} gana, con %n carta en el descarte</numerusform>
            <numerusform>{player} gana, con %n cartas en el descarte</numerusform>
        </translation>
    </message>
    <message>
        <source>The players have no cards, so there are no turns.</source>
        <translation>Los jugadores no tienen cartas, así que no hay turnos.</translation>
    </message>
    <message>
        <source>The table deck is empty, so there are no turns.</source>
        <translation>El mazo de la mesa está vacío, así que no hay turnos.</translation>
    </message>
    <message>
        <source>The winner has no cards left.</source>
        <translation>El ganador se quedó sin cartas.</translation>
    </message>
    <message>
        <source>The table deck is used up, and the decks are equal.</source>
        <translation>Se acabó el mazo de la mesa y los jugadores tienen el mismo número de cartas.</translation>
    </message>
    <message>
        <source>The table deck is used up, so the smaller deck wins.</source>
        <translation>Se acabó el mazo de la mesa, así que gana el mazo más pequeño.</translation>
    </message>
</context>
<context>
    <name>SheddingPage</name>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Save the &amp;Game As…</source>
        <translation>&amp;Guardar la partida como…</translation>
    </message>
    <message>
        <source>Export the &amp;Moves…</source>
        <translation>Exportar las &amp;jugadas…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Check a Program</source>
        <translation>Probar un programa</translation>
    </message>
    <message>
        <source>Shedding Game</source>
        <translation>Juego de descarte</translation>
    </message>
    <message>
        <source>A random game</source>
        <translation>Una partida al azar</translation>
    </message>
    <message>
        <source>The class&apos;s marks are not saved. Throw them away?</source>
        <extracomment>A mark is a student&apos;s grade.</extracomment>
        <translation>Las notas de la clase no están guardadas. ¿Descartarlas?</translation>
    </message>
    <message>
        <source>Throw Away</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Marks</source>
        <extracomment>A mark is a student&apos;s grade.</extracomment>
        <translation>Notas</translation>
    </message>
    <message>
        <source>The file has changed, but the table shows what you are writing here.</source>
        <extracomment>The table is the card table on screen.</extracomment>
        <translation>El archivo ha cambiado, pero la mesa muestra lo que estás escribiendo aquí.</translation>
    </message>
    <message>
        <source>A homework program may not be able to read this file. Save writes the strict format: the counts, and then one card a line.</source>
        <translation>Puede que el programa de un estudiante no lea este archivo. «Guardar» usa el formato estricto: las cantidades y luego una carta por línea.</translation>
    </message>
    <message>
        <source>Your own game</source>
        <translation>Tu propia partida</translation>
    </message>
    <message>
        <source>Correct the error in the game before you save it.</source>
        <translation>Corrige el error de la partida antes de guardarla.</translation>
    </message>
    <message>
        <source>Export the Moves</source>
        <translation>Exportar las jugadas</translation>
    </message>
    <message>
        <source>Back to the Marks</source>
        <translation>Volver a las notas</translation>
    </message>
    <message>
        <source>{name}: a failing game</source>
        <translation>{name}: una partida en la que falla</translation>
    </message>
    <message>
        <source>A game that your program fails</source>
        <translation>Una partida en la que tu programa falla</translation>
    </message>
    <message>
        <source>Save the Game</source>
        <translation>Guardar la partida</translation>
    </message>
</context>
<context>
    <name>Shelf</name>
    <message>
        <source>Previous page</source>
        <translation>Página anterior</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Página siguiente</translation>
    </message>
</context>
<context>
    <name>Sounds</name>
    <message>
        <source>There is no sound, because these system libraries are missing: {names}.</source>
        <translation>No hay sonido porque faltan estas bibliotecas del sistema: {names}.</translation>
    </message>
    <message>
        <source>There is no sound, because the optional sound part is not installed. {remedy}</source>
        <translation>No hay sonido porque el complemento de sonido no está instalado. {remedy}</translation>
    </message>
    <message>
        <source>There is no sound, because Qt Multimedia did not load: {cause}</source>
        <translation>No hay sonido porque Qt Multimedia no se cargó: {cause}</translation>
    </message>
    <message>
        <source>There is no sound, because no audio device was found.</source>
        <translation>No hay sonido porque no se encontró ningún dispositivo de audio.</translation>
    </message>
    <message>
        <source>There is no sound, because the sound service does not answer.</source>
        <translation>No hay sonido porque el servicio de audio no responde.</translation>
    </message>
    <message>
        <source>There is no sound, because playback failed: {cause}</source>
        <translation>No hay sonido porque la reproducción falló: {cause}</translation>
    </message>
</context>
<context>
    <name>Sources</name>
    <message>
        <source>Two players try to get rid of their cards, and a file fixes every move. Open one, or drop it on this window.</source>
        <translation>Dos jugadores intentan deshacerse de sus cartas, y un archivo fija cada jugada. Abre uno o arrástralo a esta ventana.</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>Abrir un archivo…</translation>
    </message>
    <message>
        <source>Random Game</source>
        <translation>Partida al azar</translation>
    </message>
    <message>
        <source>Write a Game</source>
        <translation>Escribir una partida</translation>
    </message>
    <message>
        <source>Watch a game</source>
        <translation>Mira una partida</translation>
    </message>
    <message>
        <source>Or try a sample:</source>
        <translation>O prueba un ejemplo:</translation>
    </message>
    <message>
        <source>A &amp;File…</source>
        <translation>Un &amp;archivo…</translation>
    </message>
    <message>
        <source>A &amp;Random Game</source>
        <translation>Una partida al a&amp;zar</translation>
    </message>
    <message>
        <source>The Game That You Were &amp;Writing</source>
        <translation>La partida &amp;que estabas escribiendo</translation>
    </message>
    <message>
        <source>&amp;Write a Game</source>
        <translation>&amp;Escribir una partida</translation>
    </message>
    <message>
        <source>&amp;Check a Program…</source>
        <translation>&amp;Probar un programa…</translation>
    </message>
    <message>
        <source>Sample: {title}</source>
        <translation>Ejemplo: {title}</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>This computer has no voice for {language}, so those cards are not spoken.</source>
        <translation>Este ordenador no tiene voz para el idioma {language}, así que esas cartas no se leen en voz alta.</translation>
    </message>
    <message>
        <source>Cards cannot be spoken, because Qt&apos;s speech module did not load: {cause}</source>
        <translation>No se pueden leer las cartas en voz alta porque el módulo de voz de Qt no se cargó: {cause}</translation>
    </message>
    <message>
        <source>Cards cannot be spoken, because no speech engine works on this computer. On Linux, install speech-dispatcher and espeak-ng. {cause}</source>
        <translation>No se pueden leer las cartas en voz alta porque ningún motor de voz funciona en este ordenador. En Linux, instala speech-dispatcher y espeak-ng. {cause}</translation>
    </message>
    <message>
        <source>Cards cannot be spoken, because the speech service does not answer.</source>
        <translation>No se pueden leer las cartas en voz alta porque el servicio de voz no responde.</translation>
    </message>
    <message>
        <source>A card was not spoken, because speech failed: {cause}</source>
        <translation>No se leyó una carta en voz alta porque la voz falló: {cause}</translation>
    </message>
</context>
<context>
    <name>StarCalendar</name>
    <message>
        <source>Later</source>
        <comment>the next month</comment>
        <translation>Después</translation>
    </message>
    <message>
        <source>Earlier</source>
        <comment>the month before</comment>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Show the month before</source>
        <translation>Mostrar el mes anterior</translation>
    </message>
    <message>
        <source>Show the next month</source>
        <translation>Mostrar el mes siguiente</translation>
    </message>
    <message>
        <source>Play Today&apos;s deal from the menu, and its stars will show here.</source>
        <translation>Juega Reparto del día desde el menú y sus estrellas aparecerán aquí.</translation>
    </message>
</context>
<context>
    <name>StarGoal</name>
    <message numerus="yes">
        <source>Three stars for %n turn(s) or fewer</source>
        <translation>
            <numerusform>Tres estrellas con %n turno o menos</numerusform>
            <numerusform>Tres estrellas con %n turnos o menos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s) of 3</source>
        <translation>
            <numerusform>%n estrella de 3</numerusform>
            <numerusform>%n estrellas de 3</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>This record is damaged.</source>
        <extracomment>A record is a saved game, not a best score.</extracomment>
        <translation>Este registro está dañado.</translation>
    </message>
    <message numerus="yes">
        <source>Solo, in %n turn(s)</source>
        <translation>
            <numerusform>A solas, en %n turno</numerusform>
            <numerusform>A solas, en %n turnos</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw</source>
        <extracomment>A tied game.</extracomment>
        <translation>Empate</translation>
    </message>
    <message>
        <source>{name} won</source>
        <translation>Ganó {name}</translation>
    </message>
    <message>
        <source>hints</source>
        <translation>pistas</translation>
    </message>
</context>
<context>
    <name>StatisticsPage</name>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>For a &amp;Spreadsheet (CSV)…</source>
        <translation>Para una &amp;hoja de cálculo (CSV)…</translation>
    </message>
    <message>
        <source>CSV with &amp;Commas…</source>
        <translation>CSV con &amp;comas…</translation>
    </message>
    <message>
        <source>CSV with Semi&amp;colons…</source>
        <translation>CSV con punto &amp;y coma…</translation>
    </message>
    <message>
        <source>For a &amp;Program (JSON)…</source>
        <translation>Para un &amp;programa (JSON)…</translation>
    </message>
    <message>
        <source>Back to the Game</source>
        <translation>Volver a la partida</translation>
    </message>
    <message>
        <source>Back to the Menu</source>
        <translation>Volver al menú</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
</context>
<context>
    <name>Sticker</name>
    <message>
        <source>The place for the sticker of board {number}</source>
        <extracomment>A board is one stop of the journey.</extracomment>
        <translation>El hueco de la pegatina del tablero {number}</translation>
    </message>
</context>
<context>
    <name>Stop</name>
    <message>
        <source>{size} against {name}</source>
        <translation>{size} contra {name}</translation>
    </message>
    <message>
        <source>ready to play</source>
        <translation>listo para jugar</translation>
    </message>
    <message>
        <source>not open yet</source>
        <translation>aún cerrado</translation>
    </message>
    <message>
        <source>Board {number}, {size}: {state}</source>
        <extracomment>A board is one stop of the journey.</extracomment>
        <translation>Tablero {number}, {size}: {state}</translation>
    </message>
</context>
<context>
    <name>Teams</name>
    <message>
        <source>Team {number}</source>
        <translation>Equipo {number}</translation>
    </message>
</context>
<context>
    <name>TermTab</name>
    <message>
        <source>Rounds</source>
        <extracomment>A round is one game that a whole class plays at once, not a turn.</extracomment>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Play a round with this class, and its report will show here.</source>
        <translation>Juega una ronda con esta clase y su informe aparecerá aquí.</translation>
    </message>
    <message>
        <source>P&amp;upil</source>
        <translation>&amp;Alumno</translation>
    </message>
</context>
<context>
    <name>TicTacToe</name>
    <message>
        <source>empty</source>
        <translation>vacía</translation>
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
        <translation>Haz tres en raya: en horizontal, en vertical o en diagonal.</translation>
    </message>
    <message numerus="yes">
        <source>%n empty square(s)</source>
        <translation>
            <numerusform>%n casilla vacía</numerusform>
            <numerusform>%n casillas vacías</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TicTacToeBoard</name>
    <message>
        <source>Board</source>
        <extracomment>The grid of nine squares.</extracomment>
        <translation>Tablero</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Bin</source>
        <extracomment>The bin is the discard pile, not a rubbish bin.</extracomment>
        <translation>Descarte</translation>
    </message>
</context>
<context>
    <name>Times</name>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n segundo</numerusform>
            <numerusform>%n segundos</numerusform>
        </translation>
    </message>
    <message>
        <source>{fraction} seconds</source>
        <translation>{fraction} segundos</translation>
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
        <translation>Pista</translation>
    </message>
    <message>
        <source>A hint from what has been shown so far (H)</source>
        <translation>Una pista con lo que ha salido hasta ahora (H)</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Te toca</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>Invitados</translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <translation>Quitar a {name}</translation>
    </message>
    <message>
        <source>Invite your friends</source>
        <translation>Invita a tus amigos</translation>
    </message>
</context>
<context>
    <name>Turns</name>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n victoria</numerusform>
            <numerusform>%n victorias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n draw(s)</source>
        <extracomment>Draws are tied games, not drawn cards or drawings.</extracomment>
        <translation>
            <numerusform>%n empate</numerusform>
            <numerusform>%n empates</numerusform>
        </translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partida ha terminado.</translation>
    </message>
    <message>
        <source>{name}&apos;s turn</source>
        <extracomment>A turn is one player&apos;s go, not a round of a class.</extracomment>
        <translation>Turno de {name}</translation>
    </message>
    <message>
        <source>It&apos;s a draw</source>
        <extracomment>A tied game.</extracomment>
        <translation>Empate</translation>
    </message>
    <message>
        <source>{name} wins</source>
        <translation>Gana {name}</translation>
    </message>
    <message>
        <source>Press Space to go on.</source>
        <translation>Pulsa Espacio para seguir.</translation>
    </message>
    <message>
        <source>Your teacher has paused the round.</source>
        <translation>Tu docente ha pausado la ronda.</translation>
    </message>
    <message>
        <source>The round is over.</source>
        <extracomment>A round is one game that a whole class plays at once, not a turn.</extracomment>
        <translation>La ronda ha terminado.</translation>
    </message>
    <message>
        <source>Getting the cards…</source>
        <translation>Recibiendo las cartas…</translation>
    </message>
    <message>
        <source>Your teacher starts the next round.</source>
        <translation>Tu docente empezará la siguiente ronda.</translation>
    </message>
    <message>
        <source>Ready for a rematch: {names}</source>
        <translation>Quieren la revancha: {names}</translation>
    </message>
    <message>
        <source>The host has left</source>
        <translation>El anfitrión se ha ido</translation>
    </message>
    <message>
        <source>Waiting for the host</source>
        <translation>Esperando al anfitrión</translation>
    </message>
    <message>
        <source>{name} has left</source>
        <translation>{name} se ha ido</translation>
    </message>
    <message>
        <source>{names} have left</source>
        <translation>{names} se han ido</translation>
    </message>
    <message>
        <source>Waiting for {names}</source>
        <translation>Esperando a {names}</translation>
    </message>
    <message>
        <source>Row {row}: {columns}</source>
        <translation>Fila {row}: {columns}</translation>
    </message>
</context>
<context>
    <name>UnitDialog</name>
    <message>
        <source>Unit</source>
        <extracomment>A unit is a lesson or chapter of a word list.</extracomment>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>&amp;Unit of the selected pairs</source>
        <translation>&amp;Unidad de las parejas seleccionadas</translation>
    </message>
    <message>
        <source>Choose one, type a new one, or leave it empty.</source>
        <translation>Elige una, escribe una nueva o déjalo vacío.</translation>
    </message>
    <message>
        <source>Set Unit</source>
        <translation>Asignar unidad</translation>
    </message>
</context>
<context>
    <name>UnitPicker</name>
    <message>
        <source>All units</source>
        <extracomment>A unit is a lesson or chapter of a word list.</extracomment>
        <translation>Todas las unidades</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n unidad</numerusform>
            <numerusform>%n unidades</numerusform>
        </translation>
    </message>
    <message>
        <source>Units: {chosen}</source>
        <translation>Unidades: {chosen}</translation>
    </message>
</context>
<context>
    <name>Variants</name>
    <message>
        <source>helping hand</source>
        <extracomment>Help for a weaker player, not a hand of cards.</extracomment>
        <translation>mano amiga</translation>
    </message>
    <message>
        <source>Buddy</source>
        <translation>Colega</translation>
    </message>
    <message>
        <source>one pair a turn</source>
        <translation>una pareja por turno</translation>
    </message>
    <message>
        <source>played before</source>
        <translation>reparto repetido</translation>
    </message>
    <message>
        <source>peek</source>
        <extracomment>A peek shows every card for a few seconds.</extracomment>
        <translation>vistazo</translation>
    </message>
    <message>
        <source>face up</source>
        <translation>boca arriba</translation>
    </message>
</context>
<context>
    <name>Viewer</name>
    <message>
        <source>Steps of the game</source>
        <translation>Pasos de la partida</translation>
    </message>
    <message>
        <source>Moves</source>
        <extracomment>The steps of a game, each of which moves one card.</extracomment>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>&amp;Turn</source>
        <extracomment>A turn is one player&apos;s go, not a round of a class.</extracomment>
        <translation>&amp;Turno</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Tranquila</translation>
    </message>
    <message>
        <source>Brisk</source>
        <translation>Ágil</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>Máxima</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>V&amp;elocidad</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button: start the playback.</extracomment>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Back one turn</source>
        <translation>Retroceder un turno</translation>
    </message>
    <message>
        <source>Back one card</source>
        <translation>Retroceder una carta</translation>
    </message>
    <message>
        <source>Forward one card</source>
        <translation>Avanzar una carta</translation>
    </message>
    <message>
        <source>Forward one turn</source>
        <translation>Avanzar un turno</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>Ir al final</translation>
    </message>
    <message>
        <source>of {turns} · step {step} of {steps}</source>
        <translation>de {turns} · paso {step} de {steps}</translation>
    </message>
    <message>
        <source>of {turns}</source>
        <extracomment>It follows the number of a turn: turn 5 of 14.</extracomment>
        <translation>de {turns}</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
</context>
<context>
    <name>WaitingSheet</name>
    <message>
        <source>The game goes on by itself when the connection is back. Anyone who has closed it chooses Continue on the menu.</source>
        <translation>La partida seguirá sola cuando vuelva la conexión. Quien la haya cerrado debe elegir «Continuar» en el menú.</translation>
    </message>
    <message>
        <source>Let a Computer Play for {name}</source>
        <translation>Que la máquina juegue por {name}</translation>
    </message>
    <message>
        <source>Play for {name} Here</source>
        <translation>Jugar aquí por {name}</translation>
    </message>
    <message>
        <source>The game is saved. To finish it together later, everyone chooses Continue on the menu.</source>
        <translation>La partida está guardada. Para terminarla juntos más tarde, todos eligen Continuar en el menú.</translation>
    </message>
    <message>
        <source>The game starts when everyone has it on their screen.</source>
        <translation>La partida empieza cuando todos la tengan en pantalla.</translation>
    </message>
</context>
<context>
    <name>WebInvitation</name>
    <message>
        <source>A QR code that leads to this game</source>
        <translation>Un código QR que lleva a esta partida</translation>
    </message>
    <message>
        <source>On a phone or tablet</source>
        <translation>Con un móvil o una tableta</translation>
    </message>
    <message>
        <source>Point its camera at the QR code. There is nothing to install.</source>
        <translation>Apunta la cámara al código QR. No hay que instalar nada.</translation>
    </message>
    <message>
        <source>No camera? Open this address in a browser:</source>
        <translation>¿Sin cámara? Abre esta dirección en un navegador:</translation>
    </message>
    <message>
        <source>The address to open in a browser: {address}</source>
        <translation>La dirección que hay que abrir en un navegador: {address}</translation>
    </message>
    <message>
        <source>Number: {number}</source>
        <translation>Número: {number}</translation>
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
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Your picture</source>
        <translation>Tu dibujo</translation>
    </message>
    <message>
        <source>The number on the host&apos;s screen</source>
        <translation>El número de la pantalla del anfitrión</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Show waves, claps and laughs</source>
        <translation>Mostrar saludos, aplausos y risas</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>you</source>
        <comment>beside the name of the player who is reading</comment>
        <translation>tú</translation>
    </message>
    <message>
        <source>Looking for the host… The game goes on by itself.</source>
        <translation>Buscando al anfitrión… La partida seguirá sola.</translation>
    </message>
    <message>
        <source>You are in. Your teacher starts the round.</source>
        <translation>Ya estás dentro. Tu docente empezará la ronda.</translation>
    </message>
    <message>
        <source>You are in. The game of {game} starts when everyone has joined.</source>
        <translation>Ya estás dentro. La partida de {game} empezará cuando se hayan unido todos.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Te toca</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>{name}: {figures}, playing</source>
        <translation>{name}: {figures}, le toca</translation>
    </message>
    <message>
        <source>{name}: {figures}</source>
        <translation>{name}: {figures}</translation>
    </message>
    <message>
        <source>{name} (you)</source>
        <translation>{name} (tú)</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
</context>
<context>
    <name>WonPairs</name>
    <message>
        <source>Click to see the pairs</source>
        <translation>Haz clic para ver las parejas</translation>
    </message>
    <message>
        <source>Won by {name}: {pairs}</source>
        <translation>{name} tiene {pairs}</translation>
    </message>
</context>
<context>
    <name>_HandButton</name>
    <message>
        <source>A helping hand lights up a match that has been shown, unless its player is ahead.</source>
        <extracomment>A match is two cards that belong together, not a contest.</extracomment>
        <translation>La mano amiga ilumina una pareja que ya ha salido, salvo que su jugador vaya ganando.</translation>
    </message>
</context>
<context>
    <name>_Model</name>
    <message>
        <source>Front</source>
        <extracomment>The first card of a pair, as on a flash card.</extracomment>
        <translation>Frente</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>The second card of a pair, not the patterned side or a way back.</extracomment>
        <translation>Reverso</translation>
    </message>
    <message>
        <source>Unit</source>
        <extracomment>A unit is a lesson or chapter of a word list.</extracomment>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>Row {row}, {side}: {card}</source>
        <comment>the side is Front or Back</comment>
        <translation>Fila {row}, {side}: {card}</translation>
    </message>
    <message>
        <source>empty</source>
        <comment>a cell</comment>
        <translation>vacía</translation>
    </message>
</context>
<context>
    <name>_Slip</name>
    <message>
        <source>Making a code…</source>
        <translation>Creando un código…</translation>
    </message>
    <message>
        <source>Copy</source>
        <extracomment>A verb: copy the code.</extracomment>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Copy the code of player {number}</source>
        <translation>Copiar el código del jugador {number}</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Use a Code</source>
        <translation>Usar un código</translation>
    </message>
    <message>
        <source>Remove player {number}</source>
        <translation>Quitar al jugador {number}</translation>
    </message>
    <message>
        <source>Use a code for player {number}</source>
        <translation>Usar un código para el jugador {number}</translation>
    </message>
    <message>
        <source>No code is needed.</source>
        <translation>No hace falta código.</translation>
    </message>
    <message>
        <source>Waiting for player {number}</source>
        <translation>Esperando al jugador {number}</translation>
    </message>
    <message>
        <source>The code is copied.</source>
        <translation>Código copiado.</translation>
    </message>
    <message>
        <source>{name} has joined</source>
        <translation>{name} se ha unido</translation>
    </message>
    <message>
        <source>Ready to play</source>
        <translation>Todo listo para jugar</translation>
    </message>
</context>
</TS>

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR">
<context>
    <name></name>
    <message>
        <source>Install Card Suite again.</source>
        <translation>Réinstalle Card Suite.</translation>
    </message>
    <message>
        <source>In the Card Suite folder, run: {command}</source>
        <translation>Dans le dossier de Card Suite, lance&#xa0;: {command}</translation>
    </message>
    <message>
        <source>the name &quot;{name}&quot; is longer than {limit} characters</source>
        <translation>le nom «&#xa0;{name}&#xa0;» dépasse {limit} caractères</translation>
    </message>
    <message>
        <source>the name &quot;{name}&quot; holds a control character</source>
        <translation>le nom «&#xa0;{name}&#xa0;» contient un caractère de contrôle</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>c’est un dossier, pas un fichier</translation>
    </message>
    <message>
        <source>the file is too large: the limit is {size} MiB</source>
        <translation>le fichier est trop volumineux&#xa0;: la limite est de {size} Mio</translation>
    </message>
    <message>
        <source>no such file or folder</source>
        <translation>fichier ou dossier introuvable</translation>
    </message>
    <message>
        <source>permission denied</source>
        <translation>accès refusé</translation>
    </message>
    <message>
        <source>{cause}</source>
        <translation>{cause}</translation>
    </message>
    <message>
        <source>this is not a text file</source>
        <translation>ce n’est pas un fichier texte</translation>
    </message>
    <message>
        <source>with --mailbox this computer serves nothing, so it takes no --listen</source>
        <translation>avec --mailbox cet ordinateur ne sert rien, donc --listen ne s’applique pas</translation>
    </message>
    <message>
        <source>a game with guests is shuffled in secret, so it takes no --deal</source>
        <translation>avec des invités, les cartes sont mélangées en secret&#xa0;: --deal n’est donc pas accepté</translation>
    </message>
    <message>
        <source>--start-at is 1 to {limit}</source>
        <translation>--start-at va de 1 à {limit}</translation>
    </message>
    <message>
        <source>a class&apos;s --pace is a number of seconds</source>
        <translation>pour une classe, --pace est un nombre de secondes</translation>
    </message>
    <message>
        <source>--columns and --separator go with --deck</source>
        <translation>--columns et --separator s’utilisent avec --deck</translation>
    </message>
    <message>
        <source>{name} was skipped: {cause}</source>
        <translation>le fichier {name} a été ignoré&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>{error} ({note})</source>
        <translation>{error} ({note})</translation>
    </message>
    <message>
        <source>the deck&apos;s name was shortened to {limit} characters</source>
        <translation>le nom du paquet a été raccourci à {limit} caractères</translation>
    </message>
    <message>
        <source>{name} looks the same as {other}</source>
        <translation>{name} semble identique à {other}</translation>
    </message>
    <message>
        <source>too long: a card holds {limit} characters</source>
        <translation>texte trop long&#xa0;: {limit} caractères au plus par carte</translation>
    </message>
    <message>
        <source>a repeat of row {row}</source>
        <translation>doublon de la ligne {row}</translation>
    </message>
    <message>
        <source>only half a pair: &quot;{text}&quot;</source>
        <extracomment>A row that has only one of its two cards.</extracomment>
        <translation>une demi-paire&#xa0;: «&#xa0;{text}&#xa0;»</translation>
    </message>
    <message>
        <source>too long: a picture&apos;s name holds {limit} characters</source>
        <translation>trop long : le nom d’une image contient au plus {limit} caractères</translation>
    </message>
    <message>
        <source>a deck needs at least {least} pairs; this has {found}</source>
        <translation>un paquet doit contenir au moins {least} paires&#xa0;; celui-ci en a {found}</translation>
    </message>
    <message>
        <source>a deck needs two pairs that have no card in common</source>
        <translation>un paquet doit contenir deux paires sans aucune carte commune</translation>
    </message>
    <message>
        <source>the list is too long: the limit is {limit} pairs</source>
        <translation>la liste est trop longue&#xa0;: la limite est de {limit} paires</translation>
    </message>
    <message>
        <source>too many pictures: the limit is {limit}</source>
        <translation>trop d’images&#xa0;: la limite est de {limit}</translation>
    </message>
    <message>
        <source>Sums to 10</source>
        <extracomment>Sums whose answer is at most this number, not the ways to make it.</extracomment>
        <translation>Additions jusqu’à 10</translation>
    </message>
    <message>
        <source>Sums to 20</source>
        <extracomment>Sums whose answer is at most this number, not the ways to make it.</extracomment>
        <translation>Additions jusqu’à 20</translation>
    </message>
    <message>
        <source>Times tables</source>
        <translation>Tables de multiplication</translation>
    </message>
    <message>
        <source>Capital and small letters</source>
        <translation>Majuscules et minuscules</translation>
    </message>
    <message>
        <source>Numbers with dots</source>
        <translation>Nombres et points</translation>
    </message>
    <message>
        <source>Clocks</source>
        <translation>Horloges</translation>
    </message>
    <message>
        <source>Fractions</source>
        <translation>Fractions</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>pomme</translation>
    </message>
    <message>
        <source>balloon</source>
        <translation>ballon</translation>
    </message>
    <message>
        <source>bee</source>
        <translation>abeille</translation>
    </message>
    <message>
        <source>boat</source>
        <translation>bateau</translation>
    </message>
    <message>
        <source>butterfly</source>
        <translation>papillon</translation>
    </message>
    <message>
        <source>car</source>
        <translation>voiture</translation>
    </message>
    <message>
        <source>cat</source>
        <translation>chat</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>couronne</translation>
    </message>
    <message>
        <source>duck</source>
        <translation>canard</translation>
    </message>
    <message>
        <source>elephant</source>
        <translation>éléphant</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>poisson</translation>
    </message>
    <message>
        <source>flower</source>
        <translation>fleur</translation>
    </message>
    <message>
        <source>frog</source>
        <translation>grenouille</translation>
    </message>
    <message>
        <source>house</source>
        <translation>maison</translation>
    </message>
    <message>
        <source>key</source>
        <translation>clé</translation>
    </message>
    <message>
        <source>ladybird</source>
        <translation>coccinelle</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>lune</translation>
    </message>
    <message>
        <source>mushroom</source>
        <translation>champignon</translation>
    </message>
    <message>
        <source>owl</source>
        <translation>hibou</translation>
    </message>
    <message>
        <source>rainbow</source>
        <translation>arc-en-ciel</translation>
    </message>
    <message>
        <source>rocket</source>
        <translation>fusée</translation>
    </message>
    <message>
        <source>snail</source>
        <translation>escargot</translation>
    </message>
    <message>
        <source>star</source>
        <translation>étoile</translation>
    </message>
    <message>
        <source>sun</source>
        <translation>soleil</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>arbre</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>parapluie</translation>
    </message>
    <message>
        <source>Playing cards</source>
        <translation>Cartes à jouer</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>it is over {limit} MB</source>
        <translation>l’image dépasse {limit} Mo</translation>
    </message>
    <message>
        <source>it is over {limit} pixels wide or high</source>
        <translation>l’image dépasse {limit} pixels de large ou de haut</translation>
    </message>
    <message>
        <source>it is over {limit} megapixels</source>
        <translation>l’image dépasse {limit} mégapixels</translation>
    </message>
    <message>
        <source>it is not in a format that can be read, such as JPEG or PNG</source>
        <translation>l’image n’est pas dans un format lisible, comme JPEG ou PNG</translation>
    </message>
    <message>
        <source>it is too large for this computer&apos;s memory</source>
        <translation>l’image est trop grande pour la mémoire de cet ordinateur</translation>
    </message>
    <message>
        <source>it is damaged or cut short</source>
        <translation>l’image est endommagée ou incomplète</translation>
    </message>
    <message>
        <source>this kind of document is not read: copy the list, and paste it</source>
        <translation>ce type de document n’est pas lu : copie la liste et colle-la</translation>
    </message>
    <message>
        <source>this kind of spreadsheet is not read: export it as Excel or CSV</source>
        <translation>ce type de classeur n’est pas lu&#xa0;: exporte-le au format Excel ou CSV</translation>
    </message>
    <message>
        <source>archives are not read: unpack it, and open the list or folder in it</source>
        <translation>les archives ne sont pas lues&#xa0;: décompresse celle-ci, puis ouvre la liste ou le dossier qu’elle contient</translation>
    </message>
    <message>
        <source>{kind}: {way_out}</source>
        <translation>{kind}&#xa0;: {way_out}</translation>
    </message>
    <message>
        <source>the list is too long: the limit is {limit} lines</source>
        <translation>la liste est trop longue : la limite est de {limit} lignes</translation>
    </message>
    <message>
        <source>the list is too large: the limit is {size} MiB</source>
        <translation>la liste est trop volumineuse&#xa0;: la limite est de {size} Mio</translation>
    </message>
    <message>
        <source>there is no column {column}: the last is {last}</source>
        <translation>il n’y a pas de colonne {column}&#xa0;: la dernière est la colonne {last}</translation>
    </message>
    <message>
        <source>not in the table: &quot;{text}&quot;</source>
        <extracomment>A table here has rows and columns.</extracomment>
        <translation>hors du tableau : « {text} »</translation>
    </message>
    <message>
        <source>a heading: &quot;{text}&quot;</source>
        <translation>titre&#xa0;: «&#xa0;{text}&#xa0;»</translation>
    </message>
    <message>
        <source>the header: &quot;{text}&quot;</source>
        <translation>en-tête&#xa0;: «&#xa0;{text}&#xa0;»</translation>
    </message>
    <message>
        <source>there is no sheet &quot;{name}&quot;; the sheets are: {names}</source>
        <translation>il n’y a pas de feuille « {name} » ; les feuilles sont : {names}</translation>
    </message>
    <message>
        <source>this spreadsheet has a password: save a copy without one</source>
        <translation>ce classeur a un mot de passe&#xa0;: enregistres-en une copie sans mot de passe</translation>
    </message>
    <message>
        <source>this file is damaged, or is no spreadsheet: save it as CSV</source>
        <translation>ce fichier est endommagé ou n’est pas un classeur&#xa0;: enregistre-le au format CSV</translation>
    </message>
    <message>
        <source>the spreadsheet is too large, has a stray cell far from the rest, or is damaged: copy the list to a new one</source>
        <translation>le classeur est trop grand, contient une cellule isolée loin des autres ou est endommagé : copie la liste dans un nouveau</translation>
    </message>
    <message>
        <source>this deck file is damaged: ask for it again</source>
        <translation>ce fichier de paquet est endommagé&#xa0;: demande qu’on te le renvoie</translation>
    </message>
    <message>
        <source>this deck file needs a newer version of Card Suite</source>
        <translation>ce fichier de paquet demande une version plus récente de Card Suite</translation>
    </message>
    <message>
        <source>long names on cards were shortened to {limit} characters</source>
        <translation>les noms longs des cartes ont été raccourcis à {limit} caractères</translation>
    </message>
    <message>
        <source>the sound of &quot;{name}&quot; is damaged, and was skipped</source>
        <translation>le son de «&#xa0;{name}&#xa0;» est endommagé et a été ignoré</translation>
    </message>
    <message>
        <source>the deck is too large for one file: the limit is {size} MiB</source>
        <translation>le paquet est trop volumineux pour un seul fichier&#xa0;: la limite est de {size} Mio</translation>
    </message>
    <message>
        <source>other sheets were left out: {names}</source>
        <translation>autres feuilles ignorées&#xa0;: {names}</translation>
    </message>
    <message>
        <source>these sounds are not in the list&apos;s folder: {names}</source>
        <translation>ces sons ne sont pas dans le dossier de la liste&#xa0;: {names}</translation>
    </message>
    <message>
        <source>only the first {limit} sounds were kept</source>
        <translation>seuls les {limit} premiers sons ont été gardés</translation>
    </message>
    <message>
        <source>row {row}: left out, {cause}</source>
        <translation>ligne {row} ignorée ({cause})</translation>
    </message>
    <message>
        <source>columns read: {used}; left out: {unused}</source>
        <translation>colonnes lues&#xa0;: {used}&#xa0;; ignorées&#xa0;: {unused}</translation>
    </message>
    <message>
        <source>a game has {low} to {high} pairs</source>
        <translation>une partie compte de {low} à {high} paires</translation>
    </message>
    <message>
        <source>a deal number is 0 to {high}</source>
        <translation>un numéro de donne va de 0 à {high}</translation>
    </message>
    <message>
        <source>a peek is 0 to {limit} seconds</source>
        <translation>un aperçu dure de 0 à {limit} secondes</translation>
    </message>
    <message>
        <source>the pace is 0 to {limit} seconds, or &quot;click&quot;</source>
        <translation>le rythme va de 0 à {limit} secondes, ou vaut «&#xa0;click&#xa0;»</translation>
    </message>
    <message>
        <source>a player needs a name other than &quot;Nobody&quot;</source>
        <translation>un joueur doit avoir un autre nom que «&#xa0;Personne&#xa0;»</translation>
    </message>
    <message>
        <source>this game needs a second player: a name or a computer</source>
        <translation>il faut un deuxième joueur pour ce jeu&#xa0;: un nom ou un ordinateur</translation>
    </message>
    <message>
        <source>this game seats at most {limit} players</source>
        <translation>ce jeu se joue à {limit} joueurs au plus</translation>
    </message>
    <message>
        <source>two players are named &quot;{name}&quot;: change one name</source>
        <translation>deux joueurs s’appellent «&#xa0;{name}&#xa0;»&#xa0;: change l’un des noms</translation>
    </message>
    <message>
        <source>there is no level &quot;{level}&quot;: the levels are {levels}</source>
        <translation>le niveau «&#xa0;{level}&#xa0;» n’existe pas&#xa0;: les niveaux sont {levels}</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is to be helped, but is not a player</source>
        <translation>«&#xa0;{name}&#xa0;» doit recevoir un coup de pouce, mais ne joue pas</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>le fichier est vide</translation>
    </message>
    <message>
        <source>the file has no numbers: a game starts with a line of two counts</source>
        <translation>le fichier ne contient aucun nombre&#xa0;: une partie commence par une ligne donnant deux tailles</translation>
    </message>
    <message>
        <source>two counts are needed: the table deck&apos;s size and each player&apos;s</source>
        <extracomment>A deck here is a player&apos;s or the table&apos;s pile in the shedding game.</extracomment>
        <translation>il faut deux tailles&#xa0;: celle de la pioche et celle du paquet de chaque joueur</translation>
    </message>
    <message>
        <source>too few cards: expected {expected}, found {found}</source>
        <translation>pas assez de cartes&#xa0;: {found} au lieu de {expected}</translation>
    </message>
    <message>
        <source>too many cards: expected {expected}, found {found}</source>
        <translation>trop de cartes&#xa0;: {found} au lieu de {expected}</translation>
    </message>
    <message>
        <source>the count &quot;{text}&quot; is out of range: counts are 0 to {limit}</source>
        <translation>la taille «&#xa0;{text}&#xa0;» est hors limites&#xa0;: les tailles vont de 0 à {limit}</translation>
    </message>
    <message>
        <source>a card cannot be 0</source>
        <translation>une carte ne peut pas valoir 0</translation>
    </message>
    <message>
        <source>the card &quot;{text}&quot; is out of range: cards are -{limit} to {limit}</source>
        <translation>la carte «&#xa0;{text}&#xa0;» est hors limites&#xa0;: les cartes vont de -{limit} à {limit}</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is ambiguous: write a card without a thousands separator, and put a space between cards</source>
        <translation>«&#xa0;{text}&#xa0;» est ambigu&#xa0;: écris les cartes sans séparateur de milliers, et sépare-les par une espace</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is a fraction, not a whole number</source>
        <translation>«&#xa0;{text}&#xa0;» est une fraction, pas un nombre entier</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is not a whole number</source>
        <translation>«&#xa0;{text}&#xa0;» n’est pas un nombre entier</translation>
    </message>
    <message>
        <source>Everyday games</source>
        <translation>Parties ordinaires</translation>
    </message>
    <message>
        <source>One to three cards each</source>
        <translation>Une à trois cartes chacun</translation>
    </message>
    <message>
        <source>Equal cards</source>
        <translation>Cartes égales</translation>
    </message>
    <message>
        <source>Negative cards</source>
        <translation>Cartes négatives</translation>
    </message>
    <message>
        <source>Turns that move many cards</source>
        <extracomment>A turn is one player&apos;s go, not a round of a class.</extracomment>
        <translation>Tours déplaçant beaucoup de cartes</translation>
    </message>
    <message>
        <source>A giver with too few cards</source>
        <translation>Donneur à court de cartes</translation>
    </message>
    <message>
        <source>Each way of ending</source>
        <translation>Toutes les fins possibles</translation>
    </message>
    <message>
        <source>No turns to play</source>
        <translation>Aucun tour à jouer</translation>
    </message>
    <message>
        <source>The largest values</source>
        <translation>Les plus grandes valeurs</translation>
    </message>
    <message>
        <source>The largest decks</source>
        <extracomment>A deck here is a player&apos;s or the table&apos;s pile in the shedding game.</extracomment>
        <translation>Les plus gros paquets</translation>
    </message>
    <message>
        <source>Your own games</source>
        <translation>Tes propres parties</translation>
    </message>
    <message>
        <source>a folder must hold 1 to {limit} games</source>
        <translation>un dossier doit contenir de 1 à {limit} parties</translation>
    </message>
    <message>
        <source>a different file is already there</source>
        <translation>un autre fichier se trouve déjà là</translation>
    </message>
    <message>
        <source>equal cards land</source>
        <translation>une carte se pose sur une carte égale</translation>
    </message>
    <message>
        <source>cards are compared by size, without their signs</source>
        <translation>les cartes sont comparées sans tenir compte de leur signe</translation>
    </message>
    <message>
        <source>every deck is read from top to bottom</source>
        <extracomment>A deck here is a player&apos;s or the table&apos;s pile in the shedding game.</extracomment>
        <translation>tous les paquets sont lus de haut en bas</translation>
    </message>
    <message>
        <source>the table deck is read from top to bottom</source>
        <translation>la pioche est lue de haut en bas</translation>
    </message>
    <message>
        <source>the players&apos; decks are read from top to bottom</source>
        <translation>les paquets des joueurs sont lus de haut en bas</translation>
    </message>
    <message>
        <source>the second player starts, or a card&apos;s sign is read the other way</source>
        <translation>le joueur&#xa0;2 commence, ou le signe des cartes est lu à l’envers</translation>
    </message>
    <message>
        <source>the receiver&apos;s top card is not read again after a card lands</source>
        <translation>la carte du dessus du receveur n’est pas relue quand une carte se pose</translation>
    </message>
    <message>
        <source>a giver with too few cards gives none</source>
        <translation>un donneur à court de cartes n’en donne aucune</translation>
    </message>
    <message>
        <source>play stops at a giver with too few cards, before any are given</source>
        <translation>le jeu s’arrête quand le donneur est à court de cartes, avant qu’il en donne une seule</translation>
    </message>
    <message>
        <source>a giver with too few cards bins the cards that it lacks</source>
        <extracomment>The bin is the discard pile, not a rubbish bin.</extracomment>
        <translation>un donneur à court de cartes défausse celles qui lui manquent</translation>
    </message>
    <message>
        <source>the giver has too few cards, and its empty deck is read</source>
        <translation>le donneur est à court de cartes et son paquet vide est lu</translation>
    </message>
    <message>
        <source>play goes on after a deck is empty</source>
        <translation>le jeu continue une fois qu’un paquet est vide</translation>
    </message>
    <message>
        <source>play goes on after a deck is empty, and nothing lands on it</source>
        <translation>le jeu continue une fois qu’un paquet est vide, sans que rien ne s’y pose</translation>
    </message>
    <message>
        <source>play goes on after a deck is empty, with 0 as its top card</source>
        <translation>le jeu continue une fois qu’un paquet est vide, avec 0 pour carte du dessus</translation>
    </message>
    <message>
        <source>play goes on after a deck is empty, until it is asked for a card</source>
        <translation>le jeu continue une fois qu’un paquet est vide, jusqu’à ce qu’on lui réclame une carte</translation>
    </message>
    <message>
        <source>only one player&apos;s deck is tested for empty after a turn</source>
        <translation>on ne vérifie après un tour que le paquet d’un seul joueur pour savoir s’il est vide</translation>
    </message>
    <message>
        <source>the wrong deck is tested for empty while one player gives</source>
        <translation>on vérifie si le mauvais paquet est vide pendant qu’un joueur donne</translation>
    </message>
    <message>
        <source>one turn too many is played after a player&apos;s deck is empty</source>
        <translation>un tour de trop est joué une fois le paquet d’un joueur vide</translation>
    </message>
    <message>
        <source>one turn too many is played after the table deck is empty</source>
        <translation>un tour de trop est joué une fois la pioche vide</translation>
    </message>
    <message>
        <source>the last table card is never played</source>
        <translation>la dernière carte de la pioche n’est jamais jouée</translation>
    </message>
    <message>
        <source>counting stops at a large table card</source>
        <translation>le comptage s’arrête à une grande carte de la pioche</translation>
    </message>
    <message>
        <source>a card is held in 16 bits</source>
        <translation>une carte est stockée sur 16 bits</translation>
    </message>
    <message>
        <source>there are no turns to play</source>
        <translation>il n’y a aucun tour à jouer</translation>
    </message>
    <message>
        <source>a deck grows past 1,000 cards</source>
        <translation>un paquet dépasse 1&#xa0;000 cartes</translation>
    </message>
    <message>
        <source>the table deck starts empty</source>
        <translation>la pioche est vide dès le départ</translation>
    </message>
    <message>
        <source>Most likely, a card is drawn before the table deck is tested for empty.</source>
        <extracomment>Drawn means taken from the pile.</extracomment>
        <translation>Une carte est sans doute tirée avant de vérifier si la pioche est vide.</translation>
    </message>
    <message>
        <source>Most likely, a deck holds only 1,000 cards. It needs room for 2,000.</source>
        <translation>Un paquet ne contient sans doute que 1 000 cartes. Il lui faut de la place pour 2 000.</translation>
    </message>
    <message>
        <source>the bin gets more than 100 cards</source>
        <extracomment>The bin is the discard pile, not a rubbish bin.</extracomment>
        <translation>plus de 100 cartes vont à la défausse</translation>
    </message>
    <message>
        <source>a table card asks for far more cards than there are</source>
        <translation>une carte de la pioche réclame bien plus de cartes qu’il n’y en a</translation>
    </message>
    <message>
        <source>a table card asks for more than 1,000 cards</source>
        <translation>une carte de la pioche réclame plus de 1 000 cartes</translation>
    </message>
    <message>
        <source>a card is above 1,000 or below -1,000</source>
        <translation>une carte est supérieure à 1 000 ou inférieure à -1 000</translation>
    </message>
    <message>
        <source>a deck starts with more than 100 cards</source>
        <translation>un paquet a plus de 100 cartes au départ</translation>
    </message>
    <message>
        <source>the giver has too few cards</source>
        <translation>le donneur est à court de cartes</translation>
    </message>
    <message>
        <source>Wrong answers</source>
        <translation>Mauvaises réponses</translation>
    </message>
    <message>
        <source>Words around the right number</source>
        <translation>Du texte autour du bon nombre</translation>
    </message>
    <message>
        <source>Crashes</source>
        <translation>Plantages</translation>
    </message>
    <message>
        <source>No answer in time</source>
        <translation>Pas de réponse à temps</translation>
    </message>
    <message>
        <source>Too much output</source>
        <translation>Sortie trop longue</translation>
    </message>
    <message>
        <source>{right} of {games} right ({percent}%)</source>
        <translation>Bonnes réponses&#xa0;: {right} sur {games} ({percent}&#xa0;%)</translation>
    </message>
    <message>
        <source>{kind}: {count}</source>
        <translation>{kind}&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Not tried, because it never answered: {count}</source>
        <translation>Parties non testées, faute de réponse du programme&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Print the number alone.</source>
        <translation>Affiche seulement le nombre.</translation>
    </message>
    <message>
        <source>{one}, and {other}</source>
        <translation>{one}, et {other}</translation>
    </message>
    <message>
        <source>{count} of your {total} failures are those of a game in which {mistake}.</source>
        <translation>{count} de tes {total} échecs sont ceux d’un jeu où {mistake}.</translation>
    </message>
    <message>
        <source>{count} of your {total} wrong answers are those of a game in which {mistake}.</source>
        <translation>{count} de tes {total} mauvaises réponses sont celles d’un jeu où {mistake}.</translation>
    </message>
    <message>
        <source>Your answers are those of a game in which {mistake}.</source>
        <translation>Tes réponses sont celles d’un jeu où {mistake}.</translation>
    </message>
    <message>
        <source>It goes wrong only in games in which {case}.</source>
        <translation>Il ne se trompe que dans les parties où {case}.</translation>
    </message>
    <message>
        <source>{count} of your {total} failures are in games in which {case}.</source>
        <translation>{count} de tes {total} échecs surviennent dans des parties où {case}.</translation>
    </message>
    <message>
        <source>{sentence} {next}</source>
        <translation>{sentence} {next}</translation>
    </message>
    <message>
        <source>Another fault shows in a second game. Cards in it: {count}.</source>
        <translation>Une deuxième partie montre un autre défaut. Nombre de cartes : {count}.</translation>
    </message>
    <message>
        <source>status {status}</source>
        <translation>code de sortie {status}</translation>
    </message>
    <message>
        <source>signal {signal}</source>
        <translation>signal {signal}</translation>
    </message>
    <message>
        <source>crashed ({how}{said})</source>
        <translation>a planté ({how}{said})</translation>
    </message>
    <message>
        <source>did not finish in time</source>
        <translation>n’a pas fini à temps</translation>
    </message>
    <message>
        <source>printed too much</source>
        <translation>a affiché trop de texte</translation>
    </message>
    <message>
        <source>printed &quot;{output}&quot;</source>
        <translation>a affiché «&#xa0;{output}&#xa0;»</translation>
    </message>
    <message>
        <source>printed nothing</source>
        <translation>n’a rien affiché</translation>
    </message>
    <message>
        <source>The answer is {answer}, and your program {did}.</source>
        <translation>La réponse est {answer}, et ton programme {did}.</translation>
    </message>
    <message>
        <source>was stopped for using over {size} GiB of memory</source>
        <translation>a été arrêté pour avoir utilisé plus de {size} Gio de mémoire</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; could not be run: {cause}</source>
        <translation>impossible de lancer «&#xa0;{name}&#xa0;»&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is not the address of a server, like ws://example.org:4000/v1</source>
        <translation>«&#xa0;{text}&#xa0;» n’est pas une adresse de serveur, comme ws://example.org:4000/v1</translation>
    </message>
    <message>
        <source>type the address as the host sees it, like 192.168.1.5</source>
        <translation>saisis l’adresse telle que l’hôte la voit, par exemple 192.168.1.5</translation>
    </message>
    <message>
        <source>Someone typed a wrong code, and was not let in. Here is a new one.</source>
        <translation>Quelqu’un a saisi un mauvais code et n’a pas pu entrer. En voici un nouveau.</translation>
    </message>
    <message>
        <source>That friend did not stay. Here is a new code.</source>
        <translation>Cette personne n’est pas restée. Voici un nouveau code.</translation>
    </message>
    <message>
        <source>The connection to the server was broken, so the old code no longer works. Here is a new one.</source>
        <translation>La connexion au serveur a été coupée, et l’ancien code ne fonctionne plus. En voici un nouveau.</translation>
    </message>
    <message>
        <source>That friend has another version of Card Suite. You both need the same one.</source>
        <translation>Cette personne a une autre version de Card Suite. Il vous faut la même.</translation>
    </message>
    <message>
        <source>the server at {address} cannot be reached</source>
        <translation>le serveur {address} est injoignable</translation>
    </message>
    <message>
        <source>that code is wrong. The host now has a new one: ask for it</source>
        <translation>ce code est incorrect. L’hôte en a maintenant un nouveau&#xa0;: demande-le-lui</translation>
    </message>
    <message>
        <source>no game has that code. A code works only once: ask for the one that is shown now</source>
        <translation>aucune partie n’a ce code. Un code ne sert qu’une fois&#xa0;: demande celui qui est affiché maintenant</translation>
    </message>
    <message>
        <source>no game was found on this network</source>
        <translation>aucune partie n’a été trouvée sur ce réseau</translation>
    </message>
    <message>
        <source>nothing answers at that address. Check it, and the connection</source>
        <translation>rien ne répond à cette adresse. Vérifie-la, ainsi que la connexion</translation>
    </message>
    <message>
        <source>the host has another version of Card Suite. You both need the same one</source>
        <translation>l’hôte a une autre version de Card Suite. Il vous faut la même</translation>
    </message>
    <message>
        <source>the server refuses connections, and says: {reason}</source>
        <translation>le serveur refuse les connexions et indique&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>the game has gone on without you: the host gave your seat away</source>
        <translation>la partie a continué sans toi&#xa0;: l’hôte a donné ta place</translation>
    </message>
    <message>
        <source>the host has gone. Ask for a new code</source>
        <translation>l’hôte n’est plus là. Demande un nouveau code</translation>
    </message>
    <message>
        <source>Your games were saved by a newer Card Suite, so {path} is left untouched and nothing is being saved. Update Card Suite to use it.</source>
        <translation>Tes parties ont été enregistrées par une version plus récente de Card Suite&#xa0;: {path} reste donc intact et rien n’est enregistré. Mets Card Suite à jour pour l’utiliser.</translation>
    </message>
    <message>
        <source>the folder has gone; its drive may be disconnected</source>
        <translation>le dossier a disparu&#xa0;; son disque est peut-être déconnecté</translation>
    </message>
    <message>
        <source>Nothing can be saved in {folder} just now ({cause}). Play on: while this window is open, everything is kept and will be saved as soon as it can be.</source>
        <translation>Impossible d’enregistrer dans {folder} pour le moment ({cause}). Continue à jouer&#xa0;: tant que cette fenêtre est ouverte, tout est conservé et sera enregistré dès que possible.</translation>
    </message>
    <message>
        <source>The file of saved games was damaged, and has been rebuilt. Games recovered: {games}. The damaged file is kept as {path}.</source>
        <translation>Le fichier des parties enregistrées était endommagé et a été reconstruit. Parties récupérées&#xa0;: {games}. Le fichier endommagé est conservé sous {path}.</translation>
    </message>
    <message>
        <source>The file of saved games was missing, and has been rebuilt.</source>
        <translation>Le fichier des parties enregistrées était introuvable et a été reconstruit.</translation>
    </message>
    <message>
        <source>{repair} Games restored from the latest backup: {restored}.</source>
        <translation>{repair} Parties restaurées depuis la dernière sauvegarde&#xa0;: {restored}.</translation>
    </message>
    <message>
        <source>a deck needs a name</source>
        <translation>il faut donner un nom au paquet</translation>
    </message>
    <message>
        <source>there is already a deck named &quot;{name}&quot;</source>
        <translation>un paquet s’appelle déjà «&#xa0;{name}&#xa0;»</translation>
    </message>
    <message>
        <source>the data folder is in {name}, but there is no such user</source>
        <translation>le dossier de données est dans {name}, mais cet utilisateur n’existe pas</translation>
    </message>
    <message>
        <source>this player has played against &quot;{name}&quot;, so the two cannot be one player</source>
        <translation>ce joueur a déjà affronté «&#xa0;{name}&#xa0;»&#xa0;: il ne peut donc pas s’agir de la même personne</translation>
    </message>
    <message>
        <source>there is no deck, file or folder named &quot;{name}&quot;; the decks are: {names}</source>
        <translation>aucun paquet, fichier ou dossier ne s’appelle «&#xa0;{name}&#xa0;»&#xa0;; les paquets sont&#xa0;: {names}</translation>
    </message>
    <message>
        <source>Memory</source>
        <extracomment>The name of the game of finding pairs, not a computer&apos;s memory.</extracomment>
        <translation>Memory</translation>
    </message>
    <message>
        <source>Find the pairs with friends, alone or against the computer.</source>
        <translation>Trouve les paires entre amis, en solo ou contre l’ordinateur.</translation>
    </message>
    <message>
        <source>Shedding Game</source>
        <extracomment>A card game whose players try to get rid of their cards.</extracomment>
        <translation>Jeu de défausse</translation>
    </message>
    <message>
        <source>Open a game file and watch it, with every card explained.</source>
        <translation>Ouvre une partie et suis-la&#xa0;: chaque carte est expliquée.</translation>
    </message>
    <message>
        <source>Tic-Tac-Toe</source>
        <translation>Morpion</translation>
    </message>
    <message>
        <source>Get three in a row before a friend or the computer does.</source>
        <extracomment>A row is a line of three marks.</extracomment>
        <translation>Aligne trois symboles avant un ami ou l’ordinateur.</translation>
    </message>
    <message>
        <source>choose a program, or type the command that runs it</source>
        <translation>choisis un programme, ou saisis la commande qui le lance</translation>
    </message>
    <message>
        <source>to make a deck of pictures, drop the folder that holds them</source>
        <translation>pour créer un paquet d’images, dépose le dossier qui les contient</translation>
    </message>
    <message>
        <source>to make a deck of sounds, drop the folder that holds them</source>
        <translation>pour créer un paquet de sons, dépose le dossier qui les contient</translation>
    </message>
    <message>
        <source>this edition cannot read HEIC photos. Save the photo as JPEG first.</source>
        <translation>cette édition ne lit pas les photos HEIC. Enregistre d’abord la photo en JPEG.</translation>
    </message>
    <message>
        <source>the HEIC decoder is not installed. Save the photo as JPEG first, or add the decoder. {remedy}</source>
        <translation>le décodeur HEIC n’est pas installé. Enregistre d’abord la photo en JPEG, ou ajoute le décodeur. {remedy}</translation>
    </message>
    <message>
        <source>the text is too long: the limit is {limit} characters</source>
        <translation>le texte est trop long : la limite est de {limit} caractères</translation>
    </message>
    <message>
        <source>the text has too many lines: the limit is {limit}</source>
        <translation>le texte a trop de lignes : la limite est de {limit}</translation>
    </message>
    <message>
        <source>a line is too long: the limit is {limit} characters</source>
        <translation>une ligne est trop longue : la limite est de {limit} caractères</translation>
    </message>
    <message>
        <source>a code with words comes from another version of Card Suite. You both need the same one</source>
        <translation>un code avec des mots vient d’une autre version de Card Suite. Il vous faut la même</translation>
    </message>
    <message>
        <source>a code has nine digits, in three groups of three</source>
        <translation>un code a neuf chiffres, en trois groupes de trois</translation>
    </message>
    <message>
        <source>a digit of that code is wrong. Check it with the host</source>
        <translation>un chiffre de ce code est faux. Vérifie-le avec l’hôte</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is not an address to listen on, like 192.168.1.5</source>
        <translation>« {text} » n’est pas une adresse d’écoute, comme 192.168.1.5</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>Animaux</translation>
    </message>
    <message>
        <source>bat</source>
        <extracomment>The animal.</extracomment>
        <translation>chauve-souris</translation>
    </message>
    <message>
        <source>bear</source>
        <translation>ours</translation>
    </message>
    <message>
        <source>camel</source>
        <translation>chameau</translation>
    </message>
    <message>
        <source>cow</source>
        <translation>vache</translation>
    </message>
    <message>
        <source>crocodile</source>
        <translation>crocodile</translation>
    </message>
    <message>
        <source>deer</source>
        <translation>cerf</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>chien</translation>
    </message>
    <message>
        <source>flamingo</source>
        <translation>flamant rose</translation>
    </message>
    <message>
        <source>fox</source>
        <translation>renard</translation>
    </message>
    <message>
        <source>giraffe</source>
        <translation>girafe</translation>
    </message>
    <message>
        <source>hedgehog</source>
        <translation>hérisson</translation>
    </message>
    <message>
        <source>hen</source>
        <translation>poule</translation>
    </message>
    <message>
        <source>horse</source>
        <translation>cheval</translation>
    </message>
    <message>
        <source>kangaroo</source>
        <translation>kangourou</translation>
    </message>
    <message>
        <source>lion</source>
        <translation>lion</translation>
    </message>
    <message>
        <source>monkey</source>
        <translation>singe</translation>
    </message>
    <message>
        <source>mouse</source>
        <extracomment>The animal.</extracomment>
        <translation>souris</translation>
    </message>
    <message>
        <source>panda</source>
        <translation>panda</translation>
    </message>
    <message>
        <source>penguin</source>
        <translation>pingouin</translation>
    </message>
    <message>
        <source>pig</source>
        <translation>cochon</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>lapin</translation>
    </message>
    <message>
        <source>rhino</source>
        <translation>rhinocéros</translation>
    </message>
    <message>
        <source>sheep</source>
        <translation>mouton</translation>
    </message>
    <message>
        <source>snake</source>
        <translation>serpent</translation>
    </message>
    <message>
        <source>squirrel</source>
        <translation>écureuil</translation>
    </message>
    <message>
        <source>zebra</source>
        <translation>zèbre</translation>
    </message>
    <message>
        <source>Dinosaurs and the sea</source>
        <translation>Dinosaures et mer</translation>
    </message>
    <message>
        <source>tyrannosaurus</source>
        <translation>tyrannosaure</translation>
    </message>
    <message>
        <source>triceratops</source>
        <translation>tricératops</translation>
    </message>
    <message>
        <source>stegosaurus</source>
        <translation>stégosaure</translation>
    </message>
    <message>
        <source>brachiosaurus</source>
        <translation>brachiosaure</translation>
    </message>
    <message>
        <source>pterodactyl</source>
        <translation>ptérodactyle</translation>
    </message>
    <message>
        <source>ankylosaurus</source>
        <translation>ankylosaure</translation>
    </message>
    <message>
        <source>spinosaurus</source>
        <translation>spinosaure</translation>
    </message>
    <message>
        <source>dinosaur egg</source>
        <translation>œuf de dinosaure</translation>
    </message>
    <message>
        <source>footprint</source>
        <translation>empreinte</translation>
    </message>
    <message>
        <source>bone</source>
        <translation>os</translation>
    </message>
    <message>
        <source>volcano</source>
        <translation>volcan</translation>
    </message>
    <message>
        <source>whale</source>
        <translation>baleine</translation>
    </message>
    <message>
        <source>shark</source>
        <translation>requin</translation>
    </message>
    <message>
        <source>dolphin</source>
        <translation>dauphin</translation>
    </message>
    <message>
        <source>octopus</source>
        <translation>pieuvre</translation>
    </message>
    <message>
        <source>crab</source>
        <translation>crabe</translation>
    </message>
    <message>
        <source>seahorse</source>
        <translation>hippocampe</translation>
    </message>
    <message>
        <source>starfish</source>
        <translation>étoile de mer</translation>
    </message>
    <message>
        <source>jellyfish</source>
        <translation>méduse</translation>
    </message>
    <message>
        <source>turtle</source>
        <translation>tortue</translation>
    </message>
    <message>
        <source>seal</source>
        <extracomment>The animal.</extracomment>
        <translation>phoque</translation>
    </message>
    <message>
        <source>lobster</source>
        <translation>homard</translation>
    </message>
    <message>
        <source>seashell</source>
        <translation>coquillage</translation>
    </message>
    <message>
        <source>pufferfish</source>
        <translation>poisson-globe</translation>
    </message>
    <message>
        <source>anchor</source>
        <translation>ancre</translation>
    </message>
    <message>
        <source>lighthouse</source>
        <translation>phare</translation>
    </message>
    <message>
        <source>Things that go, and space</source>
        <translation>Véhicules et espace</translation>
    </message>
    <message>
        <source>aeroplane</source>
        <translation>avion</translation>
    </message>
    <message>
        <source>ambulance</source>
        <translation>ambulance</translation>
    </message>
    <message>
        <source>bicycle</source>
        <translation>vélo</translation>
    </message>
    <message>
        <source>bus</source>
        <translation>bus</translation>
    </message>
    <message>
        <source>crane</source>
        <extracomment>The machine.</extracomment>
        <translation>grue</translation>
    </message>
    <message>
        <source>digger</source>
        <translation>pelleteuse</translation>
    </message>
    <message>
        <source>fire engine</source>
        <translation>camion de pompiers</translation>
    </message>
    <message>
        <source>helicopter</source>
        <translation>hélicoptère</translation>
    </message>
    <message>
        <source>hot-air balloon</source>
        <translation>montgolfière</translation>
    </message>
    <message>
        <source>motorbike</source>
        <translation>moto</translation>
    </message>
    <message>
        <source>scooter</source>
        <translation>trottinette</translation>
    </message>
    <message>
        <source>ship</source>
        <translation>paquebot</translation>
    </message>
    <message>
        <source>skateboard</source>
        <translation>skateboard</translation>
    </message>
    <message>
        <source>submarine</source>
        <translation>sous-marin</translation>
    </message>
    <message>
        <source>tractor</source>
        <translation>tracteur</translation>
    </message>
    <message>
        <source>train</source>
        <translation>train</translation>
    </message>
    <message>
        <source>cable car</source>
        <translation>téléphérique</translation>
    </message>
    <message>
        <source>alien</source>
        <translation>extraterrestre</translation>
    </message>
    <message>
        <source>astronaut</source>
        <translation>astronaute</translation>
    </message>
    <message>
        <source>comet</source>
        <translation>comète</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Terre</translation>
    </message>
    <message>
        <source>flying saucer</source>
        <translation>soucoupe volante</translation>
    </message>
    <message>
        <source>robot</source>
        <translation>robot</translation>
    </message>
    <message>
        <source>satellite</source>
        <translation>satellite</translation>
    </message>
    <message>
        <source>Saturn</source>
        <translation>Saturne</translation>
    </message>
    <message>
        <source>telescope</source>
        <translation>télescope</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>À manger</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>banane</translation>
    </message>
    <message>
        <source>bread</source>
        <translation>pain</translation>
    </message>
    <message>
        <source>broccoli</source>
        <translation>brocoli</translation>
    </message>
    <message>
        <source>burger</source>
        <translation>hamburger</translation>
    </message>
    <message>
        <source>cake</source>
        <translation>gâteau</translation>
    </message>
    <message>
        <source>carrot</source>
        <translation>carotte</translation>
    </message>
    <message>
        <source>cheese</source>
        <translation>fromage</translation>
    </message>
    <message>
        <source>cherries</source>
        <translation>cerises</translation>
    </message>
    <message>
        <source>chocolate</source>
        <translation>chocolat</translation>
    </message>
    <message>
        <source>corn</source>
        <translation>maïs</translation>
    </message>
    <message>
        <source>croissant</source>
        <translation>croissant</translation>
    </message>
    <message>
        <source>doughnut</source>
        <translation>donut</translation>
    </message>
    <message>
        <source>egg</source>
        <translation>œuf</translation>
    </message>
    <message>
        <source>grapes</source>
        <translation>raisin</translation>
    </message>
    <message>
        <source>ice cream</source>
        <translation>glace</translation>
    </message>
    <message>
        <source>lemon</source>
        <translation>citron</translation>
    </message>
    <message>
        <source>lollipop</source>
        <translation>sucette</translation>
    </message>
    <message>
        <source>milk</source>
        <translation>lait</translation>
    </message>
    <message>
        <source>pear</source>
        <translation>poire</translation>
    </message>
    <message>
        <source>peas</source>
        <translation>petits pois</translation>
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
        <translation>bretzel</translation>
    </message>
    <message>
        <source>soup</source>
        <translation>soupe</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>fraise</translation>
    </message>
    <message>
        <source>watermelon</source>
        <translation>pastèque</translation>
    </message>
    <message>
        <source>this computer does not let Card Suite listen for friends ({cause})</source>
        <translation>cet ordinateur ne laisse pas Card Suite attendre des amis ({cause})</translation>
    </message>
    <message>
        <source>the host has taken you out of the game</source>
        <translation>l’hôte a libéré ta place dans la partie</translation>
    </message>
    <message>
        <source>the host has left</source>
        <translation>l’hôte a quitté la partie</translation>
    </message>
    <message>
        <source>this game is now open in another tab</source>
        <translation>cette partie est maintenant ouverte dans un autre onglet</translation>
    </message>
    <message>
        <source>you have left the game. Reload this page to come back</source>
        <translation>tu as quitté la partie. Recharge la page pour revenir</translation>
    </message>
    <message>
        <source>every seat is taken. Ask the host to add one for you</source>
        <translation>toutes les places sont prises. Demande à l’hôte d’en ajouter une</translation>
    </message>
    <message>
        <source>too many wrong numbers were typed. Wait a little, and try again</source>
        <translation>trop de mauvais numéros ont été tapés. Attends un peu et réessaie</translation>
    </message>
    <message>
        <source>that is not the number on the host&apos;s screen</source>
        <translation>ce n’est pas le numéro affiché sur l’écran de l’hôte</translation>
    </message>
    <message>
        <source>this computer is on no network, so no other device can reach it</source>
        <translation>cet ordinateur n’est sur aucun réseau, donc aucun autre appareil ne peut le joindre</translation>
    </message>
    <message>
        <source>the class missed too few pairs to make a round of them</source>
        <extracomment>A round is one game that a whole class plays at once, not a turn.</extracomment>
        <translation>la classe a manqué trop peu de paires pour en faire une manche</translation>
    </message>
    <message>
        <source>only the first {limit} sounds were read</source>
        <translation>seuls les {limit} premiers sons ont été lus</translation>
    </message>
    <message>
        <source>sounds cannot be read here</source>
        <translation>les sons ne peuvent pas être lus ici</translation>
    </message>
    <message>
        <source>the sound&apos;s file is too large: the limit is {size} MiB</source>
        <translation>le fichier son est trop volumineux&#xa0;: la limite est de {size} Mio</translation>
    </message>
    <message>
        <source>too many sounds: the limit is {limit}</source>
        <translation>trop de sons&#xa0;: la limite est de {limit}</translation>
    </message>
    <message>
        <source>this file is too large or is damaged</source>
        <translation>ce fichier est trop gros ou endommagé</translation>
    </message>
    <message>
        <source>this file is damaged</source>
        <translation>ce fichier est endommagé</translation>
    </message>
    <message>
        <source>it holds too many files: the limit is {limit}</source>
        <translation>il contient trop de fichiers : la limite est de {limit}</translation>
    </message>
    <message>
        <source>it is too large unpacked: the limit is {size} MiB</source>
        <translation>il est trop gros une fois décompressé : la limite est de {size} Mio</translation>
    </message>
    <message>
        <source>this column may hold both cards of each pair</source>
        <translation>cette colonne contient peut-être les deux cartes de chaque paire</translation>
    </message>
    <message>
        <source>the lines can be split in another way</source>
        <translation>les lignes peuvent être coupées autrement</translation>
    </message>
    <message>
        <source>other columns may hold the cards</source>
        <translation>les cartes sont peut-être dans d’autres colonnes</translation>
    </message>
    <message>
        <source>the first row may be a header or a pair</source>
        <translation>la première ligne peut être un en-tête ou une paire</translation>
    </message>
    <message>
        <source>some cells seem to hold formatting codes</source>
        <translation>certaines cellules semblent contenir des balises</translation>
    </message>
    <message>
        <source>another sheet may hold the list</source>
        <translation>la liste est peut-être sur une autre feuille</translation>
    </message>
    <message>
        <source>the backs are lettered as in an exercise, so they may be shuffled</source>
        <translation>les secondes moitiés portent des lettres comme dans un exercice et sont donc peut-être mélangées</translation>
    </message>
    <message>
        <source>{count} of {rows} rows were left out</source>
        <translation>{count} lignes sur {rows} ont été écartées</translation>
    </message>
    <message>
        <source>the list is too large: the limit is {limit} values</source>
        <translation>la liste est trop grande : la limite est de {limit} valeurs</translation>
    </message>
    <message>
        <source>this is not valid JSON</source>
        <translation>ce n’est pas du JSON valide</translation>
    </message>
    <message>
        <source>there is no table in this page: copy the list, and paste it</source>
        <extracomment>A table here has rows and columns.</extracomment>
        <translation>cette page ne contient aucun tableau : copie la liste et colle-la</translation>
    </message>
    <message>
        <source>the document is too large: the limit is {limit} tags</source>
        <translation>le document est trop grand : la limite est de {limit} balises</translation>
    </message>
    <message>
        <source>bell</source>
        <translation>cloche</translation>
    </message>
    <message>
        <source>birdsong</source>
        <translation>chant d’oiseau</translation>
    </message>
    <message>
        <source>drum</source>
        <translation>tambour</translation>
    </message>
    <message>
        <source>horn</source>
        <extracomment>The sound of a car&apos;s horn.</extracomment>
        <translation>klaxon</translation>
    </message>
    <message>
        <source>knocking</source>
        <translation>toc-toc</translation>
    </message>
    <message>
        <source>laser</source>
        <translation>laser</translation>
    </message>
    <message>
        <source>siren</source>
        <translation>sirène</translation>
    </message>
    <message>
        <source>spring</source>
        <extracomment>The sound of a metal coil.</extracomment>
        <translation>ressort</translation>
    </message>
    <message>
        <source>telephone</source>
        <translation>téléphone</translation>
    </message>
    <message>
        <source>water drops</source>
        <translation>gouttes d’eau</translation>
    </message>
    <message>
        <source>whistle</source>
        <translation>sifflement</translation>
    </message>
    <message>
        <source>wind</source>
        <translation>vent</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Sons</translation>
    </message>
    <message>
        <source>the sound is silent</source>
        <translation>le son est silencieux</translation>
    </message>
    <message>
        <source>the sound is too long: the limit is {limit} seconds</source>
        <translation>le son est trop long&#xa0;: la limite est de {limit} secondes</translation>
    </message>
    <message>
        <source>a round cannot have that time limit or that number of teams</source>
        <translation>une manche ne peut pas avoir cette limite de temps ou ce nombre d’équipes</translation>
    </message>
    <message>
        <source>the door is closed. Ask your teacher to open it</source>
        <translation>la porte est fermée. Demande à ton professeur de l’ouvrir</translation>
    </message>
    <message>
        <source>this class is full</source>
        <translation>cette classe est complète</translation>
    </message>
    <message>
        <source>the sound is damaged, or is not an MP3, Ogg, WAV or M4A file</source>
        <translation>le son est endommagé, ou n’est pas un fichier MP3, Ogg, WAV ou M4A</translation>
    </message>
    <message>
        <source>sounds need the optional sound part, which is not installed. {remedy}</source>
        <translation>les sons nécessitent le module audio, qui n’est pas installé. {remedy}</translation>
    </message>
    <message>
        <source>sounds need these system libraries: {names}</source>
        <translation>les sons nécessitent ces bibliothèques système&#xa0;: {names}</translation>
    </message>
    <message>
        <source>the sound decoder did not start: {cause}</source>
        <translation>le décodeur audio n’a pas démarré&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>nothing was heard. Check that the microphone is on, and that Card Suite may use it</source>
        <translation>rien n’a été entendu. Vérifie que le micro est allumé et que Card Suite peut l’utiliser</translation>
    </message>
    <message>
        <source>no microphone was found</source>
        <translation>aucun micro n’a été trouvé</translation>
    </message>
    <message>
        <source>the sound service does not answer</source>
        <translation>le service audio ne répond pas</translation>
    </message>
    <message>
        <source>recording failed: {cause}</source>
        <translation>l’enregistrement a échoué&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>this sound is missing or damaged</source>
        <translation>ce son est absent ou endommagé</translation>
    </message>
    <message>
        <source>a class needs a name</source>
        <translation>il faut un nom à la classe</translation>
    </message>
    <message>
        <source>there is already a class named &quot;{name}&quot;</source>
        <translation>il y a déjà une classe nommée « {name} »</translation>
    </message>
    <message>
        <source>the build command has an unclosed quotation</source>
        <translation>la commande de compilation a un guillemet non fermé</translation>
    </message>
    <message>
        <source>the build command is empty</source>
        <translation>la commande de compilation est vide</translation>
    </message>
    <message>
        <source>the compiler &quot;{name}&quot; was not found: install it, or give another build command</source>
        <translation>le compilateur « {name} » est introuvable : installe-le ou donne une autre commande de compilation</translation>
    </message>
    <message>
        <source>The build took over {seconds} seconds.</source>
        <translation>La compilation a pris plus de {seconds} secondes.</translation>
    </message>
    <message>
        <source>The build took too much memory.</source>
        <translation>La compilation a pris trop de mémoire.</translation>
    </message>
    <message>
        <source>This command failed: {command}</source>
        <translation>Cette commande a échoué : {command}</translation>
    </message>
    <message>
        <source>The build made no program called &quot;{name}&quot;.</source>
        <translation>La compilation n’a produit aucun programme nommé « {name} ».</translation>
    </message>
    <message>
        <source>Feedback on your program for the shedding game</source>
        <translation>Retour sur ton programme pour le jeu de défausse</translation>
    </message>
    <message>
        <source>What went wrong</source>
        <translation>Ce qui n’a pas marché</translation>
    </message>
    <message>
        <source>These notes do not change the mark.</source>
        <extracomment>A mark is a student&apos;s grade.</extracomment>
        <translation>Ces remarques ne changent pas la note.</translation>
    </message>
    <message>
        <source>Notes</source>
        <extracomment>Remarks, not grades.</extracomment>
        <translation>Remarques</translation>
    </message>
    <message>
        <source>The smallest failing game that was found</source>
        <translation>La plus petite partie trouvée où il échoue</translation>
    </message>
    <message>
        <source>Another failing game</source>
        <translation>Une autre partie où il échoue</translation>
    </message>
    <message>
        <source>Marks by kind of game</source>
        <extracomment>A mark is a student&apos;s grade.</extracomment>
        <translation>Notes par type de partie</translation>
    </message>
    <message>
        <source>{right} of {games}</source>
        <translation>{right} sur {games}</translation>
    </message>
    <message>
        <source>First player</source>
        <translation>Joueur&#xa0;1</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>Joueur&#xa0;2</translation>
    </message>
    <message>
        <source>Table deck</source>
        <extracomment>The pile that lies on the card table.</extracomment>
        <translation>Pioche</translation>
    </message>
    <message>
        <source>Each deck&apos;s top card comes last.</source>
        <translation>La carte du dessus de chaque paquet vient en dernier.</translation>
    </message>
    <message>
        <source>How the game should go</source>
        <translation>Comment la partie doit se dérouler</translation>
    </message>
    <message>
        <source>The game&apos;s file</source>
        <translation>Le fichier de la partie</translation>
    </message>
    <message>
        <source>Save this game</source>
        <translation>Enregistrer cette partie</translation>
    </message>
    <message>
        <source>Cards below these: {count}</source>
        <translation>Cartes en dessous : {count}</translation>
    </message>
    <message>
        <source>No cards</source>
        <translation>Aucune carte</translation>
    </message>
    <message>
        <source>Skipped: {files}</source>
        <translation>Ignoré : {files}</translation>
    </message>
    <message>
        <source>It was handed in late.</source>
        <translation>Il a été rendu en retard.</translation>
    </message>
    <message>
        <source>Did not compile</source>
        <translation>Ne compile pas</translation>
    </message>
    <message>
        <source>Not marked</source>
        <extracomment>A mark is a student&apos;s grade.</extracomment>
        <translation>Non noté</translation>
    </message>
    <message>
        <source>Marked {main}, and not {others}.</source>
        <extracomment>Marked means graded.</extracomment>
        <translation>Le fichier noté est {main}, et non {others}.</translation>
    </message>
    <message>
        <source>It uses the standard library&apos;s containers: {names}.</source>
        <translation>Il utilise des conteneurs de la bibliothèque standard : {names}.</translation>
    </message>
    <message>
        <source>there are several main files: {files}</source>
        <translation>il y a plusieurs fichiers principaux : {files}</translation>
    </message>
    <message>
        <source>nothing was handed in</source>
        <translation>rien n’a été rendu</translation>
    </message>
    <message>
        <source>there is no C++, Python or .jar program among {files}</source>
        <translation>il n’y a aucun programme C++, Python ou .jar parmi {files}</translation>
    </message>
    <message>
        <source>a link to a folder is not followed</source>
        <translation>un lien vers un dossier n’est pas suivi</translation>
    </message>
    <message>
        <source>this is not a file that can be read</source>
        <translation>ce n’est pas un fichier lisible</translation>
    </message>
    <message>
        <source>zips are nested too deeply: the limit is {limit}</source>
        <translation>trop de zips imbriqués : la limite est de {limit}</translation>
    </message>
    <message>
        <source>folders are nested too deeply: the limit is {limit}</source>
        <translation>trop de dossiers imbriqués : la limite est de {limit}</translation>
    </message>
    <message>
        <source>the path &quot;{path}&quot; leads out of the zip</source>
        <translation>le chemin « {path} » sort du zip</translation>
    </message>
    <message>
        <source>it needs a password</source>
        <translation>il faut un mot de passe</translation>
    </message>
    <message>
        <source>the sound &quot;{name}&quot; is not in the list&apos;s folder</source>
        <translation>le son «&#xa0;{name}&#xa0;» n’est pas dans le dossier de la liste</translation>
    </message>
    <message>
        <source>the picture &quot;{name}&quot; is not in the list&apos;s folder</source>
        <translation>l’image «&#xa0;{name}&#xa0;» n’est pas dans le dossier de la liste</translation>
    </message>
    <message>
        <source>playing across computers needs the optional network part ({names}). {remedy}</source>
        <translation>pour jouer sur plusieurs ordinateurs, il faut le module réseau ({names}). {remedy}</translation>
    </message>
</context>
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Card Suite</source>
        <translation>À propos de Card Suite</translation>
    </message>
    <message>
        <source>Version {version}, with Qt {qt} under the GNU LGPL, version 3</source>
        <translation>Version {version}, avec Qt {qt} sous licence GNU LGPL, version 3</translation>
    </message>
    <message>
        <source>Your games are kept on this computer, in {folder}</source>
        <translation>Tes parties sont conservées sur cet ordinateur, dans {folder}</translation>
    </message>
    <message>
        <source>Every language but English is model-translated. To correct a text, tell whoever gave you Card Suite.</source>
        <translation>Toutes les langues sauf l’anglais ont été traduites par un modèle d’IA. Pour corriger un texte, signale-le à la personne qui t’a fourni Card Suite.</translation>
    </message>
    <message>
        <source>Card Suite</source>
        <translation>Card Suite</translation>
    </message>
    <message>
        <source>Memory, a shedding game viewer and Tic-Tac-Toe.</source>
        <translation>Un Memory, un jeu de défausse à regarder et un Morpion.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licences</translation>
    </message>
</context>
<context>
    <name>Access</name>
    <message>
        <source>Choosing a file or a printer needs a mouse or a keyboard.</source>
        <translation>Il faut une souris ou un clavier pour choisir un fichier ou une imprimante.</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>out of a row that was picked by mistake</comment>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Row {number}</source>
        <translation>Ligne {number}</translation>
    </message>
    <message>
        <source>From {first} to {last}</source>
        <comment>a row of buttons</comment>
        <translation>De {first} à {last}</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Scroll up</source>
        <translation>Défiler vers le haut</translation>
    </message>
    <message>
        <source>Scroll down</source>
        <translation>Défiler vers le bas</translation>
    </message>
</context>
<context>
    <name>Album</name>
    <message>
        <source>No stickers yet. Each board that you finish earns one.</source>
        <translation>Pas encore d’autocollant. Chaque étape terminée t’en donne un.</translation>
    </message>
    <message>
        <source>{count} of {total} stickers: {names}</source>
        <translation>{count} sur {total} autocollants&#xa0;: {names}</translation>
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
        <translation>V</translation>
    </message>
    <message>
        <source>Q</source>
        <comment>queen</comment>
        <translation>D</translation>
    </message>
    <message>
        <source>K</source>
        <comment>king</comment>
        <translation>R</translation>
    </message>
    <message>
        <source>ace</source>
        <extracomment>Used only in a card&apos;s name, as {rank} in &quot;{rank} of hearts&quot;.</extracomment>
        <translation>as</translation>
    </message>
    <message>
        <source>jack</source>
        <extracomment>Used only in a card&apos;s name, as {rank} in &quot;{rank} of hearts&quot;.</extracomment>
        <translation>valet</translation>
    </message>
    <message>
        <source>queen</source>
        <extracomment>Used only in a card&apos;s name, as {rank} in &quot;{rank} of hearts&quot;.</extracomment>
        <translation>dame</translation>
    </message>
    <message>
        <source>king</source>
        <extracomment>Used only in a card&apos;s name, as {rank} in &quot;{rank} of hearts&quot;.</extracomment>
        <translation>roi</translation>
    </message>
    <message>
        <source>{rank} of spades</source>
        <translation>{rank} de pique</translation>
    </message>
    <message>
        <source>{rank} of hearts</source>
        <translation>{rank} de cœur</translation>
    </message>
    <message>
        <source>{rank} of diamonds</source>
        <translation>{rank} de carreau</translation>
    </message>
    <message>
        <source>{rank} of clubs</source>
        <translation>{rank} de trèfle</translation>
    </message>
</context>
<context>
    <name>Cell</name>
    <message>
        <source>Row {row}, column {column}: {contents}</source>
        <translation>Ligne {row}, colonne {column}&#xa0;: {contents}</translation>
    </message>
</context>
<context>
    <name>CheckDialog</name>
    <message>
        <source>Check a Program</source>
        <translation>Tester un programme</translation>
    </message>
    <message>
        <source>Marks</source>
        <extracomment>A mark is a student&apos;s grade.</extracomment>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Watch It</source>
        <translation>Regarder</translation>
    </message>
    <message>
        <source>Check</source>
        <extracomment>A button: test the program.</extracomment>
        <translation>Tester</translation>
    </message>
    <message>
        <source>Second Game</source>
        <translation>Seconde partie</translation>
    </message>
    <message>
        <source>Running the games…</source>
        <translation>Test des parties en cours…</translation>
    </message>
    <message>
        <source>It leaves the rules at the step marked ►: in its game, {mistake}.</source>
        <translation>Il s’écarte des règles à l’étape marquée ►&#xa0;: dans son jeu, {mistake}.</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Élève</translation>
    </message>
    <message>
        <source>Mark</source>
        <extracomment>A mark is a student&apos;s grade.</extracomment>
        <translation>Note</translation>
    </message>
    <message>
        <source>More Options</source>
        <translation>Plus d’options</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>The &amp;Marks, for a Spreadsheet…</source>
        <translation>Les &amp;notes, pour un tableur…</translation>
    </message>
    <message>
        <source>A &amp;Feedback Page for Each Student…</source>
        <translation>Une page de &amp;commentaires par élève…</translation>
    </message>
    <message>
        <source>New Check</source>
        <translation>Nouveau test</translation>
    </message>
    <message>
        <source>Choose or drop a source file, or a class&apos;s folder or zip. Or type the command that runs a program, such as python3 homework.py.

A program is given each game&apos;s file name, and must print the number of cards in the bin. It can do whatever you can, so check only programs that you trust.</source>
        <translation>Choisis ou dépose un fichier source, ou le dossier ou le zip d’une classe. Ou tape la commande qui lance un programme, par exemple python3 homework.py.

Le programme reçoit le nom de fichier de chaque partie, et doit afficher le nombre de cartes de la défausse. Il a les mêmes droits que toi&#xa0;: ne teste que des programmes de confiance.</translation>
    </message>
    <message>
        <source>{right} of {games}</source>
        <translation>{right} sur {games}</translation>
    </message>
    <message>
        <source>Save the Marks</source>
        <translation>Enregistrer les notes</translation>
    </message>
    <message>
        <source>The marks are saved.</source>
        <translation>Les notes sont enregistrées.</translation>
    </message>
    <message>
        <source>Choose a Folder for the Feedback</source>
        <translation>Choisir un dossier pour les commentaires</translation>
    </message>
    <message>
        <source>Writing the pages…</source>
        <translation>Écriture des pages…</translation>
    </message>
    <message numerus="yes">
        <source>Saved %n feedback page(s).</source>
        <translation>
            <numerusform>%n page de commentaires enregistrée.</numerusform>
            <numerusform>%n pages de commentaires enregistrées.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CheckForm</name>
    <message>
        <source>about 200 that try every rule</source>
        <translation>environ 200, qui couvrent toutes les règles</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>&amp;Files or a Zip…</source>
        <translation>Des &amp;fichiers ou un zip…</translation>
    </message>
    <message>
        <source>A F&amp;older…</source>
        <translation>Un &amp;dossier…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Dossier…</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <translation>&amp;Parties</translation>
    </message>
    <message>
        <source>&amp;Build with</source>
        <extracomment>The command that compiles a program.</extracomment>
        <translation>&amp;Compiler avec</translation>
    </message>
    <message>
        <source>&amp;Program</source>
        <translation>P&amp;rogramme</translation>
    </message>
    <message>
        <source>Choose the Programs</source>
        <translation>Choisir les programmes</translation>
    </message>
    <message>
        <source>Choose a Folder of Hand-ins</source>
        <translation>Choisir un dossier de travaux rendus</translation>
    </message>
    <message>
        <source>Choose a Folder of Games</source>
        <translation>Choisir un dossier de parties</translation>
    </message>
</context>
<context>
    <name>ChoicesBar</name>
    <message>
        <source>Deck</source>
        <extracomment>A deck is a set of Memory cards, such as Animals.</extracomment>
        <translation>Paquet</translation>
    </message>
    <message>
        <source>Pairs</source>
        <extracomment>Pairs of matching cards, not couples.</extracomment>
        <translation>Paires</translation>
    </message>
    <message>
        <source>Face down</source>
        <translation>Cartes cachées</translation>
    </message>
    <message>
        <source>Face up</source>
        <translation>Cartes visibles</translation>
    </message>
    <message>
        <source>Cards</source>
        <extracomment>Whether the cards lie face down or face up.</extracomment>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>No time limit</source>
        <translation>Sans limite de temps</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
        </translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Limite de temps</translation>
    </message>
    <message numerus="yes">
        <source>%n team(s)</source>
        <translation>
            <numerusform>%n équipe</numerusform>
            <numerusform>%n équipes</numerusform>
        </translation>
    </message>
    <message>
        <source>No teams</source>
        <translation>Sans équipes</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Équipes</translation>
    </message>
</context>
<context>
    <name>ClassPage</name>
    <message>
        <source>Play with a Class</source>
        <translation>Jouer avec une classe</translation>
    </message>
    <message>
        <source>Close the Door</source>
        <extracomment>Lets no more pupils join.</extracomment>
        <translation>Fermer la porte</translation>
    </message>
    <message>
        <source>Pupils…</source>
        <translation>Élèves…</translation>
    </message>
    <message>
        <source>Helping Hand…</source>
        <extracomment>Help for a weaker player, not a hand of cards.</extracomment>
        <translation>Coup de pouce…</translation>
    </message>
    <message>
        <source>Open the Door</source>
        <translation>Ouvrir la porte</translation>
    </message>
</context>
<context>
    <name>Counts</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carte</numerusform>
            <numerusform>%n cartes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s)</source>
        <extracomment>Pairs of matching cards, not couples.</extracomment>
        <translation>
            <numerusform>%n paire</numerusform>
            <numerusform>%n paires</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <extracomment>A turn is one player&apos;s go, not a round of a class.</extracomment>
        <translation>
            <numerusform>%n tour</numerusform>
            <numerusform>%n tours</numerusform>
        </translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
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
        <translation>Ajouter un &amp;dossier d’images…</translation>
    </message>
    <message>
        <source>Add a &amp;Word List or Deck File…</source>
        <translation>Ajouter une &amp;liste de mots ou un fichier de paquet…</translation>
    </message>
    <message>
        <source>Make a &amp;New Deck…</source>
        <translation>Créer un &amp;nouveau paquet…</translation>
    </message>
    <message>
        <source>{name} (my copy)</source>
        <translation>{name} (ma copie)</translation>
    </message>
    <message>
        <source>Share as a File</source>
        <translation>Partager dans un fichier</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>Enregistrer en CSV</translation>
    </message>
    <message>
        <source>Remove the deck &quot;{name}&quot;? Games played with it stay as they are.</source>
        <translation>Supprimer le paquet «&#xa0;{name}&#xa0;»&#xa0;? Les parties jouées avec lui ne changent pas.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Choose a Folder of Pictures</source>
        <translation>Choisir un dossier d’images</translation>
    </message>
    <message>
        <source>Lists and decks ({patterns});;All files (*)</source>
        <translation>Listes et paquets ({patterns});;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Open a List or a Deck</source>
        <translation>Ouvrir une liste ou un paquet</translation>
    </message>
    <message>
        <source>My deck</source>
        <translation>Mon paquet</translation>
    </message>
    <message>
        <source>Saved {path}</source>
        <translation>Fichier enregistré&#xa0;: {path}</translation>
    </message>
    <message>
        <source>Saved {path}, with only the names of its pictures and sounds.</source>
        <translation>Fichier enregistré&#xa0;: {path}, avec seulement les noms des images et des sons.</translation>
    </message>
</context>
<context>
    <name>DeckAdder</name>
    <message>
        <source>Adding a Deck</source>
        <translation>Ajout d’un paquet</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>There is already a deck named &quot;{name}&quot;. Replace its cards with these? Games played with it stay as they are.</source>
        <translation>Un paquet s’appelle déjà «&#xa0;{name}&#xa0;». Remplacer ses cartes par celles-ci&#xa0;? Les parties jouées avec lui ne changent pas.</translation>
    </message>
    <message>
        <source>Keep Both</source>
        <translation>Garder les deux</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>et %n autre</numerusform>
            <numerusform>et %n autres</numerusform>
        </translation>
    </message>
    <message>
        <source>Added &quot;{name}&quot;. Please note: {notes}.</source>
        <translation>Paquet «&#xa0;{name}&#xa0;» ajouté. À noter&#xa0;: {notes}.</translation>
    </message>
</context>
<context>
    <name>DeckChooser</name>
    <message>
        <source>Your Decks…</source>
        <translation>Tes paquets…</translation>
    </message>
    <message>
        <source>&amp;Edit This Deck…</source>
        <translation>&amp;Modifier ce paquet…</translation>
    </message>
    <message>
        <source>Re&amp;move This Deck…</source>
        <translation>&amp;Supprimer ce paquet…</translation>
    </message>
    <message>
        <source>Deck</source>
        <extracomment>A deck is a set of Memory cards, such as Animals.</extracomment>
        <translation>Paquet</translation>
    </message>
</context>
<context>
    <name>DeckEditor</name>
    <message>
        <source>Edit Deck</source>
        <translation>Modifier le paquet</translation>
    </message>
    <message>
        <source>New Deck</source>
        <translation>Nouveau paquet</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nom</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Écouter</translation>
    </message>
    <message>
        <source>Remove Sound</source>
        <translation>Retirer le son</translation>
    </message>
    <message>
        <source>Pair each picture with its file&apos;s name</source>
        <translation>Associer chaque image au nom de son fichier</translation>
    </message>
    <message>
        <source>Unit…</source>
        <extracomment>A unit is a lesson or chapter of a word list.</extracomment>
        <translation>Unité…</translation>
    </message>
    <message>
        <source>Put the selected pairs in a part of the deck, such as a chapter</source>
        <translation>Ranger les paires sélectionnées dans une partie du paquet, comme un chapitre</translation>
    </message>
    <message>
        <source>Type a List…</source>
        <translation>Saisir une liste…</translation>
    </message>
    <message>
        <source>Picture…</source>
        <translation>Image…</translation>
    </message>
    <message>
        <source>Sound…</source>
        <translation>Son…</translation>
    </message>
    <message>
        <source>Remove Pair</source>
        <translation>Retirer la paire</translation>
    </message>
    <message>
        <source>Swap Sides</source>
        <translation>Inverser les faces</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Throw away your changes to this deck?</source>
        <translation>Abandonner les modifications de ce paquet&#xa0;?</translation>
    </message>
    <message>
        <source>Throw Away</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Défaire</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Refaire</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Plus…</translation>
    </message>
    <message>
        <source>Languages…</source>
        <translation>Langues…</translation>
    </message>
    <message>
        <source>{pairs}. Type, paste from a spreadsheet, or drop a picture or a sound on a cell.</source>
        <translation>{pairs}. Écris, colle depuis un tableur ou dépose une image ou un son sur une cellule.</translation>
    </message>
    <message>
        <source>Sounds ({patterns})</source>
        <translation>Sons ({patterns})</translation>
    </message>
    <message>
        <source>Choose a Sound</source>
        <translation>Choisir un son</translation>
    </message>
    <message numerus="yes">
        <source>Reading %n file(s)…</source>
        <translation>
            <numerusform>Lecture de %n fichier…</numerusform>
            <numerusform>Lecture de %n fichiers…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>et %n autre</numerusform>
            <numerusform>et %n autres</numerusform>
        </translation>
    </message>
    <message>
        <source>Sound {number}</source>
        <translation>Son {number}</translation>
    </message>
    <message>
        <source>Pictures ({patterns})</source>
        <translation>Images ({patterns})</translation>
    </message>
    <message>
        <source>Pair with Names</source>
        <translation>Associer aux noms</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>Choisir une image</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) cannot be a pair, and will be left out.</source>
        <translation>
            <numerusform>%n ligne ne peut pas former une paire et sera ignorée.</numerusform>
            <numerusform>%n lignes ne peuvent pas former de paires et seront ignorées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save Anyway</source>
        <translation>Enregistrer quand même</translation>
    </message>
</context>
<context>
    <name>DecksPage</name>
    <message>
        <source>Decks</source>
        <extracomment>A deck is a set of Memory cards, such as Animals.</extracomment>
        <translation>Paquets</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Ajouter…</translation>
    </message>
    <message>
        <source>Pairs</source>
        <extracomment>Pairs of matching cards, not couples.</extracomment>
        <translation>Paires</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Hardest Pairs</source>
        <extracomment>The pairs of cards that are missed most often.</extracomment>
        <translation>Paires difficiles</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Partager…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Enregistrer en CSV…</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button: start a game with this deck.</extracomment>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Play with a Class</source>
        <translation>Jouer avec une classe</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Back to the Menu</source>
        <translation>Retour au menu</translation>
    </message>
    <message>
        <source>Edit a Copy…</source>
        <translation>Modifier une copie…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Modifier…</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>Directions</name>
    <message>
        <source>On this network</source>
        <translation>Sur ce réseau</translation>
    </message>
    <message>
        <source>Over the internet</source>
        <translation>Par Internet</translation>
    </message>
    <message>
        <source>Check that both computers are on the same Wi-Fi, and that the host&apos;s firewall allows Card Suite. Or type the address that the host sees.</source>
        <translation>Vérifie que les deux ordinateurs sont sur le même Wi-Fi et que le pare-feu de l’hôte autorise Card Suite. Ou saisis l’adresse que voit l’hôte.</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>A&amp;dresse</translation>
    </message>
    <message>
        <source>&amp;Server</source>
        <translation>&amp;Serveur</translation>
    </message>
    <message>
        <source>Address or Server…</source>
        <translation>Adresse ou serveur…</translation>
    </message>
</context>
<context>
    <name>EditTable</name>
    <message>
        <source>Pairs</source>
        <extracomment>Pairs of matching cards, not couples.</extracomment>
        <translation>Paires</translation>
    </message>
</context>
<context>
    <name>EncodingBox</name>
    <message>
        <source>Western European</source>
        <translation>Europe occidentale</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Europe centrale</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Turc</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Balte</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cyrillique</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Grec</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hébreu</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Arabe</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>Vietnamien</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>Thaï</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonais</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Chinois simplifié</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Chinois traditionnel</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Coréen</translation>
    </message>
    <message>
        <source>Western European (Mac)</source>
        <translation>Europe occidentale (Mac)</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message numerus="yes">
        <source>Exporting %n game(s)…</source>
        <translation>
            <numerusform>Export de %n partie…</numerusform>
            <numerusform>Export de %n parties…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %n game(s) to {path}.</source>
        <translation>
            <numerusform>%n partie exportée vers {path}.</numerusform>
            <numerusform>%n parties exportées vers {path}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n damaged record(s).</source>
        <extracomment>A record is a saved game, not a best score.</extracomment>
        <translation>
            <numerusform>%n sauvegarde endommagée a été ignorée.</numerusform>
            <numerusform>%n sauvegardes endommagées ont été ignorées.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Faults</name>
    <message>
        <source>Something went wrong ({error}). Your game is kept. Details are in {log}.</source>
        <translation>Un problème est survenu ({error}). Ta partie est conservée. Les détails sont dans {log}.</translation>
    </message>
    <message>
        <source>Something went wrong ({error}).</source>
        <translation>Un problème est survenu ({error}).</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Line {number} reads: {text}</source>
        <translation>La ligne {number} contient&#xa0;: {text}</translation>
    </message>
    <message>
        <source>{path} could not be saved: {cause}</source>
        <translation>Impossible d’enregistrer {path}&#xa0;: {cause}</translation>
    </message>
</context>
<context>
    <name>FoldingButtons</name>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
</context>
<context>
    <name>FriendList</name>
    <message>
        <source>Who is hosting?</source>
        <translation>Qui est l’hôte&#xa0;?</translation>
    </message>
    <message>
        <source>Someone new? Type their code.</source>
        <translation>Quelqu’un de nouveau&#xa0;? Saisis son code.</translation>
    </message>
    <message>
        <source>Join {name}</source>
        <translation>Rejoindre {name}</translation>
    </message>
    <message>
        <source>Forget</source>
        <extracomment>Removes a remembered friend.</extracomment>
        <translation>Oublier</translation>
    </message>
    <message>
        <source>Forget {name}</source>
        <translation>Oublier {name}</translation>
    </message>
    <message>
        <source>Forget {name}? To play together again, you will need a code.</source>
        <translation>Oublier {name}&#xa0;? Pour rejouer ensemble, il vous faudra un code.</translation>
    </message>
</context>
<context>
    <name>GameEditor</name>
    <message>
        <source>The game&apos;s text</source>
        <translation>Texte de la partie</translation>
    </message>
    <message>
        <source>Table deck, bottom to top</source>
        <extracomment>The pile that lies on the card table.</extracomment>
        <translation>Pioche, de bas en haut</translation>
    </message>
    <message>
        <source>First player</source>
        <translation>Joueur&#xa0;1</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>Joueur&#xa0;2</translation>
    </message>
    <message>
        <source>Cards in the table deck, and in each player&apos;s deck</source>
        <translation>Cartes de la pioche, cartes par joueur</translation>
    </message>
    <message>
        <source>Line {line}: {cause}</source>
        <translation>Ligne {line}&#xa0;: {cause}</translation>
    </message>
</context>
<context>
    <name>GamesTab</name>
    <message>
        <source>Finished games</source>
        <translation>Parties terminées</translation>
    </message>
    <message>
        <source>Finished</source>
        <extracomment>When the game ended: a column of dates.</extracomment>
        <translation>Date</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Players and scores</source>
        <translation>Joueurs et scores</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>How long the game took.</extracomment>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>Replay This Deal</source>
        <extracomment>The same cards in the same places, with no new shuffle.</extracomment>
        <translation>Rejouer la donne</translation>
    </message>
    <message>
        <source>Finish a game, and it will show here.</source>
        <translation>Termine une partie, et elle apparaîtra ici.</translation>
    </message>
    <message>
        <source>Review game</source>
        <extracomment>A button: go through the finished game again, turn by turn.</extracomment>
        <translation>Revoir la partie</translation>
    </message>
    <message>
        <source>Delete Game…</source>
        <translation>Supprimer la partie…</translation>
    </message>
    <message>
        <source>Delete this game from the history? This cannot be undone.</source>
        <translation>Supprimer cette partie de l’historique&#xa0;? Cette action est définitive.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
</context>
<context>
    <name>GatheringScreen</name>
    <message>
        <source>Try Again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>This computer&apos;s address</source>
        <translation>L’adresse de cet ordinateur</translation>
    </message>
    <message>
        <source>Another Class</source>
        <translation>Autre classe</translation>
    </message>
    <message>
        <source>Reports…</source>
        <translation>Bilans…</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>A button: begin the game.</extracomment>
        <translation>Commencer</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n élève</numerusform>
            <numerusform>%n élèves</numerusform>
        </translation>
    </message>
    <message>
        <source>Play with a Class</source>
        <translation>Jouer avec une classe</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>Nom de la classe</translation>
    </message>
    <message>
        <source>Nobody arriving? Every device must be on the same Wi-Fi, and not on mobile data. Guest and school networks often keep devices apart, and so does a VPN. This computer&apos;s firewall must allow Card Suite.</source>
        <translation>Personne n’arrive ? Tous les appareils doivent être sur le même Wi-Fi, pas en données mobiles. Les réseaux d’invités et d’écoles isolent souvent les appareils, tout comme un VPN. Le pare-feu de cet ordinateur doit autoriser Card Suite.</translation>
    </message>
</context>
<context>
    <name>GridModel</name>
    <message>
        <source>Row {row}, column {column}: {contents}</source>
        <translation>Ligne {row}, colonne {column}&#xa0;: {contents}</translation>
    </message>
    <message>
        <source>empty</source>
        <comment>a cell</comment>
        <translation>vide</translation>
    </message>
    <message>
        <source>Why it is left out</source>
        <translation>Raison</translation>
    </message>
    <message>
        <source>{0}: Back</source>
        <extracomment>Back and Front are the two cards of a pair, as on a flash card.</extracomment>
        <translation>{0}&#xa0;: verso</translation>
    </message>
    <message>
        <source>{0}: Front</source>
        <translation>{0}&#xa0;: recto</translation>
    </message>
    <message>
        <source>{0}: Both cards</source>
        <translation>{0}&#xa0;: les deux cartes</translation>
    </message>
</context>
<context>
    <name>HardestTab</name>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Practise These</source>
        <translation>Réviser ces paires</translation>
    </message>
    <message>
        <source>Hardest pairs</source>
        <extracomment>The pairs of cards that are missed most often.</extracomment>
        <translation>Paires difficiles</translation>
    </message>
    <message>
        <source>Missed</source>
        <extracomment>A pair that the player had seen, and failed to take.</extracomment>
        <translation>Oubliée</translation>
    </message>
    <message>
        <source>Looking through the games…</source>
        <translation>Lecture des parties…</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Tout le monde</translation>
    </message>
    <message>
        <source>Play with this deck, and the pairs that slip away will show here.</source>
        <translation>Joue avec ce paquet, et les paires qui t’échappent apparaîtront ici.</translation>
    </message>
    <message numerus="yes">
        <source>in {missed} of %n game(s)</source>
        <translation>
            <numerusform>{missed} fois en %n partie</numerusform>
            <numerusform>{missed} fois en %n parties</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HelpingHandDialog</name>
    <message>
        <source>Helping hand</source>
        <extracomment>Help for a weaker player, not a hand of cards.</extracomment>
        <translation>Coup de pouce</translation>
    </message>
    <message>
        <source>The class may be watching, so the name shows as dots. Its first letters are enough.</source>
        <translation>La classe regarde peut-être&#xa0;: le nom s’affiche donc en points. Ses premières lettres suffisent.</translation>
    </message>
    <message>
        <source>Pupil&apos;s name</source>
        <translation>Nom de l’élève</translation>
    </message>
    <message>
        <source>Pupils with the helping hand: {pupils}</source>
        <translation>Avec le coup de pouce&#xa0;: {pupils}</translation>
    </message>
    <message>
        <source>Show who has it</source>
        <translation>Montrer qui l’a</translation>
    </message>
    <message>
        <source>Give</source>
        <translation>Donner</translation>
    </message>
    <message>
        <source>Take Away</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>No pupil&apos;s name begins like that.</source>
        <translation>Aucun nom ne commence ainsi.</translation>
    </message>
    <message>
        <source>Several names begin like that. Type more of it.</source>
        <translation>Plusieurs noms commencent ainsi. Tape plus de lettres.</translation>
    </message>
</context>
<context>
    <name>InstructionsDialog</name>
    <message>
        <source>Instructions</source>
        <translation>Mode d’emploi</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Rubriques</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>A QR code that leads to this game</source>
        <translation>Un code QR qui mène à cette partie</translation>
    </message>
    <message>
        <source>Number: {number}</source>
        <translation>Numéro : {number}</translation>
    </message>
    <message>
        <source>The door is closed.</source>
        <translation>La porte est fermée.</translation>
    </message>
    <message>
        <source>Scan the QR code, or open this address:</source>
        <translation>Scanne le code QR ou ouvre&#xa0;:</translation>
    </message>
    <message>
        <source>Making a code…</source>
        <translation>Création du code…</translation>
    </message>
</context>
<context>
    <name>InviteSheet</name>
    <message>
        <source>Try Again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>This computer&apos;s address</source>
        <translation>L’adresse de cet ordinateur</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>The server says: {notice}</source>
        <translation>Le serveur annonce : {notice}</translation>
    </message>
    <message>
        <source>In Card Suite, each friend chooses Join a Friend and taps your picture.</source>
        <translation>Dans Card Suite, chaque ami choisit Rejoindre un ami et touche ton image.</translation>
    </message>
    <message>
        <source>In Card Suite on a computer, each friend chooses Join a Friend and types their code.</source>
        <translation>Dans Card Suite sur un ordinateur, chaque ami choisit Rejoindre un ami et tape son code.</translation>
    </message>
    <message>
        <source>Nobody arriving? Every device must be on the same Wi-Fi, and not on mobile data. Guest and school networks often keep devices apart, and so does a VPN. This computer&apos;s firewall must allow Card Suite.</source>
        <translation>Personne n’arrive ? Tous les appareils doivent être sur le même Wi-Fi, pas en données mobiles. Les réseaux d’invités et d’écoles isolent souvent les appareils, tout comme un VPN. Le pare-feu de cet ordinateur doit autoriser Card Suite.</translation>
    </message>
    <message>
        <source>Nobody arriving? Some school and office networks block the server. If you have set a server of your own in Settings, your friends need it too.</source>
        <translation>Personne n’arrive ? Certains réseaux d’écoles et de bureaux bloquent le serveur. Si tu as indiqué ton propre serveur dans les réglages, tes amis en ont besoin aussi.</translation>
    </message>
</context>
<context>
    <name>JoinPage</name>
    <message>
        <source>Join a Friend</source>
        <translation>Rejoindre un ami</translation>
    </message>
    <message>
        <source>Ask your friend for it</source>
        <translation>Demande-le à qui t’invite</translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation>Ton &amp;nom</translation>
    </message>
    <message>
        <source>&amp;Code</source>
        <translation>&amp;Code</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>The server says: {notice}</source>
        <translation>Le serveur annonce : {notice}</translation>
    </message>
    <message>
        <source>Waiting for the host. On their computer, they choose Continue too.</source>
        <translation>On attend l’hôte, qui doit aussi choisir «&#xa0;Continuer&#xa0;» sur son ordinateur.</translation>
    </message>
    <message>
        <source>Waiting for {name} to start a game and pick you as a player.</source>
        <translation>En attente que {name} lance une partie et te choisisse pour jouer.</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>Connexion…</translation>
    </message>
    <message>
        <source>You are in. The game of {game} starts when everyone has joined.</source>
        <translation>Tu y es&#xa0;! La partie de {game} commencera quand tout le monde sera là.</translation>
    </message>
</context>
<context>
    <name>JourneyPage</name>
    <message>
        <source>Map</source>
        <extracomment>The journey&apos;s map.</extracomment>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Album</source>
        <comment>of stickers</comment>
        <translation>Album</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendrier</translation>
    </message>
    <message>
        <source>Helping hand</source>
        <extracomment>Help for a weaker player, not a hand of cards.</extracomment>
        <translation>Coup de pouce</translation>
    </message>
    <message>
        <source>Add a Player</source>
        <translation>Ajouter un joueur</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>{name}&apos;s journey</source>
        <translation>Le voyage de {name}</translation>
    </message>
    <message>
        <source>Everyone has a journey of their own. Who is starting one?</source>
        <translation>Chacun a son propre voyage. Qui en commence un ?</translation>
    </message>
</context>
<context>
    <name>LanguagesDialog</name>
    <message>
        <source>Languages</source>
        <translation>Langues</translation>
    </message>
    <message>
        <source>Language of &amp;fronts</source>
        <translation>Langue des &amp;rectos</translation>
    </message>
    <message>
        <source>Language of &amp;backs</source>
        <translation>Langue des &amp;versos</translation>
    </message>
    <message>
        <source>The cards are read aloud in these languages.</source>
        <translation>Les cartes sont lues à voix haute dans ces langues.</translation>
    </message>
    <message>
        <source>Set Languages</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>Same as this computer</source>
        <translation>Comme cet ordinateur</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>My class</source>
        <translation>Ma classe</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>buddy</source>
        <extracomment>A computer opponent&apos;s level, also used as its name.</extracomment>
        <translation>complice</translation>
    </message>
    <message>
        <source>beginner</source>
        <translation>débutant</translation>
    </message>
    <message>
        <source>casual</source>
        <extracomment>A computer opponent&apos;s level, also used as its name.</extracomment>
        <translation>amateur</translation>
    </message>
    <message>
        <source>sharp</source>
        <extracomment>A computer opponent&apos;s level, also used as its name.</extracomment>
        <translation>futé</translation>
    </message>
    <message>
        <source>master</source>
        <translation>maître</translation>
    </message>
    <message>
        <source>easy</source>
        <translation>facile</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>moyen</translation>
    </message>
    <message>
        <source>perfect</source>
        <translation>parfait</translation>
    </message>
</context>
<context>
    <name>ListDialog</name>
    <message>
        <source>Add a Word List</source>
        <translation>Ajouter une liste de mots</translation>
    </message>
    <message>
        <source>The list</source>
        <translation>La liste</translation>
    </message>
    <message>
        <source>Paste or type one pair a line:
cat, kedi
dog, köpek</source>
        <translation>Colle ou saisis une paire par ligne&#xa0;:
chat, cat
chien, dog</translation>
    </message>
    <message>
        <source>The list&apos;s cells</source>
        <translation>Cellules de la liste</translation>
    </message>
    <message>
        <source>Add Deck</source>
        <translation>Ajouter le paquet</translation>
    </message>
    <message>
        <source>Add Pairs</source>
        <translation>Ajouter les paires</translation>
    </message>
    <message>
        <source>Deck &amp;name</source>
        <translation>&amp;Nom du paquet</translation>
    </message>
    <message>
        <source>&amp;Sheet</source>
        <extracomment>A sheet of a spreadsheet.</extracomment>
        <translation>&amp;Feuille</translation>
    </message>
    <message>
        <source>&amp;Separator</source>
        <translation>&amp;Séparateur</translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>&amp;Encodage</translation>
    </message>
    <message>
        <source>&amp;Front column</source>
        <extracomment>The first card of a pair, as on a flash card.</extracomment>
        <translation>Colonne &amp;recto</translation>
    </message>
    <message>
        <source>&amp;Back column</source>
        <extracomment>The second card of a pair, not the patterned side or a way back.</extracomment>
        <translation>Colonne &amp;verso</translation>
    </message>
    <message>
        <source>The first row is a &amp;header</source>
        <translation>La &amp;première ligne est un en-tête</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message numerus="yes">
        <source>Show &amp;only the %n row(s) left out</source>
        <translation>
            <numerusform>Voir se&amp;ulement %n ligne ignorée</numerusform>
            <numerusform>Voir se&amp;ulement les %n lignes ignorées</numerusform>
        </translation>
    </message>
    <message>
        <source>Read {pairs}.</source>
        <translation>Liste lue&#xa0;: {pairs}.</translation>
    </message>
    <message>
        <source>Double-click a cell to correct it.</source>
        <translation>Double-clique sur une cellule pour la corriger.</translation>
    </message>
    <message numerus="yes">
        <source>%n column(s) not used.</source>
        <translation>
            <numerusform>%n colonne inutilisée.</numerusform>
            <numerusform>%n colonnes inutilisées.</numerusform>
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
        <translation>Il n’y a aucune partie à continuer. Choisis un jeu pour commencer.</translation>
    </message>
    <message>
        <source>This game&apos;s record is damaged or gone, so it cannot be opened.</source>
        <extracomment>A record is a saved game, not a best score.</extracomment>
        <translation>La sauvegarde de cette partie est endommagée ou a disparu&#xa0;: impossible de l’ouvrir.</translation>
    </message>
    <message>
        <source>Your latest games or changes could not be saved in {folder}, and will be lost if you close now. While the window is open, Card Suite keeps trying to save them.</source>
        <translation>Tes dernières parties ou modifications n’ont pas pu être enregistrées dans {folder} et seront perdues si tu fermes maintenant. Tant que la fenêtre est ouverte, Card Suite réessaie de les enregistrer.</translation>
    </message>
    <message>
        <source>Close Anyway</source>
        <translation>Fermer quand même</translation>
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
        <translation>Sur ce réseau</translation>
    </message>
    <message>
        <source>Over the internet</source>
        <translation>Par Internet</translation>
    </message>
</context>
<context>
    <name>Memory</name>
    <message>
        <source>A new best!</source>
        <translation>Nouveau record&#xa0;!</translation>
    </message>
    <message>
        <source>Not a single lapse. Wonderful!</source>
        <translation>Pas un seul oubli. Magnifique&#xa0;!</translation>
    </message>
    <message>
        <source>You found every pair. Well done!</source>
        <translation>Tu as trouvé toutes les paires. Bravo&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>The target is %n turn(s): one for each pair.</source>
        <extracomment>The number of turns to aim for.</extracomment>
        <translation>
            <numerusform>L’objectif est de %n tour&#xa0;: un par paire.</numerusform>
            <numerusform>L’objectif est de %n tours&#xa0;: un par paire.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The target is %n turn(s): about what a perfect memory needs.</source>
        <extracomment>The number of turns to aim for.</extracomment>
        <translation>
            <numerusform>L’objectif est de %n tour&#xa0;: à peu près ce qu’il faut à une mémoire parfaite.</numerusform>
            <numerusform>L’objectif est de %n tours&#xa0;: à peu près ce qu’il faut à une mémoire parfaite.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have played on %n day(s).</source>
        <translation>
            <numerusform>Tu as joué %n jour.</numerusform>
            <numerusform>Tu as joué %n jours différents.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} did not get a turn this time.</source>
        <translation>{name} n’a pas pu jouer cette fois-ci.</translation>
    </message>
    <message numerus="yes">
        <source>{name} remembered %n pair(s), and let none slip.</source>
        <translation>
            <numerusform>{name} a retenu %n paire, sans aucun oubli.</numerusform>
            <numerusform>{name} a retenu %n paires, sans aucun oubli.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} found %n pair(s). Well played!</source>
        <translation>
            <numerusform>{name} a trouvé %n paire. Bien joué&#xa0;!</numerusform>
            <numerusform>{name} a trouvé %n paires. Bien joué&#xa0;!</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} let no match slip: the cards just fell the other way.</source>
        <extracomment>A match is two cards that belong together, not a contest.</extracomment>
        <translation>{name} n’a oublié aucune paire&#xa0;: le hasard en a juste décidé autrement.</translation>
    </message>
    <message>
        <source>Good try, {name}!</source>
        <translation>Bel essai, {name}&#xa0;!</translation>
    </message>
    <message>
        <source>row {row}, column {column}</source>
        <translation>ligne {row}, colonne {column}</translation>
    </message>
    <message numerus="yes">
        <source>%n in a row!</source>
        <extracomment>One after another, not a row of the board.</extracomment>
        <translation>
            <numerusform>%n d’affilée&#xa0;!</numerusform>
            <numerusform>%n d’affilée&#xa0;!</numerusform>
        </translation>
    </message>
    <message>
        <source>{pairs} · {turns}</source>
        <translation>{pairs} · {turns}</translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <extracomment>A deal is one fixed layout of the cards, not a bargain.</extracomment>
        <translation>Donne {number}</translation>
    </message>
    <message>
        <source>Shuffled in secret</source>
        <translation>Donne secrète</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <extracomment>A deal is one fixed layout of the cards, not a bargain.</extracomment>
        <translation>Donne du jour</translation>
    </message>
    <message numerus="yes">
        <source>This deck has only %n pair(s), so the board is smaller.</source>
        <translation>
            <numerusform>Ce paquet n’a que %n paire&#xa0;: il y a donc moins de cartes sur la table.</numerusform>
            <numerusform>Ce paquet n’a que %n paires&#xa0;: il y a donc moins de cartes sur la table.</numerusform>
        </translation>
    </message>
    <message>
        <source>{names} found the most.</source>
        <translation>{names} ont trouvé le plus de paires.</translation>
    </message>
    <message>
        <source>Games won: {score}</source>
        <translation>Parties gagnées&#xa0;: {score}</translation>
    </message>
    <message>
        <source>See the Album</source>
        <translation>Voir l’album</translation>
    </message>
    <message>
        <source>On with the Journey</source>
        <translation>Continuer le voyage</translation>
    </message>
    <message>
        <source>See the Calendar</source>
        <translation>Voir le calendrier</translation>
    </message>
    <message>
        <source>Pairs</source>
        <extracomment>Pairs of matching cards, not couples.</extracomment>
        <translation>Paires</translation>
    </message>
    <message>
        <source>Turns</source>
        <extracomment>A turn is one player&apos;s go, not a round of a class.</extracomment>
        <translation>Tours</translation>
    </message>
    <message>
        <source>Recalled</source>
        <extracomment>Pairs that were found from memory.</extracomment>
        <translation>De mémoire</translation>
    </message>
    <message>
        <source>Lucky</source>
        <translation>Par chance</translation>
    </message>
    <message>
        <source>Other pairs</source>
        <translation>Autres paires</translation>
    </message>
    <message>
        <source>Lapses</source>
        <extracomment>A lapse is forgetting a card that had been shown. Keep it kind.</extracomment>
        <translation>Oublis</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>Meilleure série</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Indices</translation>
    </message>
    <message>
        <source>Recalled: you remembered where the partner was. Lucky: you found it by chance. A lapse: a match had been shown, but slipped away. Everybody has those!</source>
        <extracomment>A match is two cards that belong together, not a contest.</extracomment>
        <translation>De mémoire&#xa0;: tu savais où était la jumelle. Par chance&#xa0;: tu l’as trouvée par hasard. Oubli&#xa0;: une paire déjà vue t’a échappé. Cela arrive à tout le monde&#xa0;!</translation>
    </message>
    <message>
        <source>Other pairs were the last two cards, or were found with help.</source>
        <translation>Les autres paires étaient les deux dernières cartes, ou ont été trouvées avec de l’aide.</translation>
    </message>
    <message numerus="yes">
        <source>The game took %n second(s).</source>
        <translation>
            <numerusform>La partie a duré %n seconde.</numerusform>
            <numerusform>La partie a duré %n secondes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The game took about %n minute(s).</source>
        <translation>
            <numerusform>La partie a duré environ %n minute.</numerusform>
            <numerusform>La partie a duré environ %n minutes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Wrong pairs</source>
        <translation>Paires fausses</translation>
    </message>
    <message>
        <source>Both cards of a wrong pair go to Hardest Pairs.</source>
        <translation>Les deux cartes d’une paire fausse vont dans Paires difficiles.</translation>
    </message>
    <message>
        <source>Take a good look, and remember where they are!</source>
        <translation>Regarde bien, et retiens où elles sont&#xa0;!</translation>
    </message>
    <message>
        <source>A helping hand: try {places}.</source>
        <translation>Coup de pouce&#xa0;: essaie {places}.</translation>
    </message>
    <message>
        <source>{name} is choosing…</source>
        <translation>{name} réfléchit…</translation>
    </message>
    <message>
        <source>Now find its partner.</source>
        <extracomment>A card&apos;s partner is the other card of its pair.</extracomment>
        <translation>Trouve maintenant sa jumelle.</translation>
    </message>
    <message>
        <source>Choose a card.</source>
        <translation>Choisis une carte.</translation>
    </message>
    <message>
        <source>Turn over a card.</source>
        <extracomment>Turn over means put face up.</extracomment>
        <translation>Retourne une carte.</translation>
    </message>
    <message>
        <source>A match!</source>
        <extracomment>A match is two cards that belong together, not a contest.</extracomment>
        <translation>Une paire&#xa0;!</translation>
    </message>
    <message>
        <source>number {number}</source>
        <translation>case {number}</translation>
    </message>
    <message>
        <source>No match, on purpose.</source>
        <translation>Pas de paire, et c’est exprès.</translation>
    </message>
    <message>
        <source>No match.</source>
        <translation>Pas de paire.</translation>
    </message>
    <message>
        <source>{name} goes again.</source>
        <translation>{name} rejoue.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left</source>
        <translation>
            <numerusform>Il reste %n carte</numerusform>
            <numerusform>Il reste %n cartes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All pairs found in %n turn(s)</source>
        <translation>
            <numerusform>Toutes les paires en %n tour</numerusform>
            <numerusform>Toutes les paires en %n tours</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to go on.</source>
        <translation>Clique pour continuer.</translation>
    </message>
    <message>
        <source>{name} turned a known card, to show nothing new. Click to go on.</source>
        <translation>{name} a retourné une carte connue pour ne rien dévoiler. Clique pour continuer.</translation>
    </message>
    <message>
        <source>{name} turned a known card on purpose, to show you nothing new.</source>
        <translation>{name} a retourné exprès une carte connue, pour ne rien te dévoiler.</translation>
    </message>
    <message>
        <source>No match. Click or press Space to go on.</source>
        <translation>Pas de paire. Clique ou appuie sur Espace pour continuer.</translation>
    </message>
    <message>
        <source>Those two do not belong together.</source>
        <translation>Ces deux cartes ne vont pas ensemble.</translation>
    </message>
    <message>
        <source>No match this time. Remember where they are!</source>
        <translation>Pas de paire cette fois. Retiens où elles sont&#xa0;!</translation>
    </message>
    <message>
        <source>Its partner is at {0}.</source>
        <translation>Sa jumelle se trouve {0}.</translation>
    </message>
    <message>
        <source>You have seen this card&apos;s partner. Ask again to see where.</source>
        <translation>Tu as déjà vu sa jumelle. Redemande pour savoir où.</translation>
    </message>
    <message>
        <source>This card&apos;s partner has not been shown yet.</source>
        <translation>La jumelle de cette carte n’a pas encore été vue.</translation>
    </message>
    <message>
        <source>There is a pair at {0} and {1}.</source>
        <translation>Il y a une paire&#xa0;: {0} et {1}.</translation>
    </message>
    <message>
        <source>You have seen both cards of a pair. Ask again to see where.</source>
        <translation>Tu as vu les deux cartes d’une paire. Redemande pour savoir où.</translation>
    </message>
    <message>
        <source>No whole pair has been shown yet. Try a new card.</source>
        <translation>Aucune paire complète n’a encore été vue. Essaie une nouvelle carte.</translation>
    </message>
</context>
<context>
    <name>MemoryBoard</name>
    <message>
        <source>Cards</source>
        <extracomment>Playing cards, not maps or tickets.</extracomment>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>face down</source>
        <translation>face cachée</translation>
    </message>
    <message>
        <source>taken by {name}</source>
        <translation>prise par {name}</translation>
    </message>
    <message>
        <source>{card}, selected</source>
        <translation>{card}, carte choisie</translation>
    </message>
</context>
<context>
    <name>MemoryForm</name>
    <message>
        <source>Little ones</source>
        <translation>Tout-petits</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Your own size</source>
        <translation>Taille personnalisée</translation>
    </message>
    <message>
        <source>random</source>
        <translation>au hasard</translation>
    </message>
    <message>
        <source>no peek</source>
        <translation>aucun</translation>
    </message>
    <message>
        <source>the same picture</source>
        <translation>la même image</translation>
    </message>
    <message>
        <source>its word: {language}</source>
        <translation>son mot&#xa0;: {language}</translation>
    </message>
    <message>
        <source>One pair a turn</source>
        <extracomment>A turn is one player&apos;s go, not a round of a class.</extracomment>
        <translation>Une paire par tour</translation>
    </message>
    <message>
        <source>All cards face up</source>
        <translation>Toutes les cartes visibles</translation>
    </message>
    <message>
        <source>Allow hints</source>
        <translation>Autoriser les indices</translation>
    </message>
    <message>
        <source>Speak the cards</source>
        <translation>Lire les cartes à voix haute</translation>
    </message>
    <message>
        <source>&amp;Pairs</source>
        <extracomment>Pairs of matching cards, not couples.</extracomment>
        <translation>&amp;Paires</translation>
    </message>
    <message>
        <source>&amp;Deal number</source>
        <extracomment>A deal is one fixed layout of the cards, not a bargain.</extracomment>
        <translation>&amp;Numéro de donne</translation>
    </message>
    <message>
        <source>A picture matches</source>
        <translation>Une image va avec</translation>
    </message>
    <message>
        <source>Time to look at a &amp;wrong pair</source>
        <translation>Temps pour &amp;voir deux cartes différentes</translation>
    </message>
    <message>
        <source>A pee&amp;k at the start</source>
        <extracomment>A peek shows every card for a few seconds.</extracomment>
        <translation>Aperçu au &amp;début</translation>
    </message>
</context>
<context>
    <name>MemoryProgress</name>
    <message>
        <source>Best solo games</source>
        <translation>Records en solo</translation>
    </message>
    <message>
        <source>Pairs</source>
        <extracomment>Pairs of matching cards, not couples.</extracomment>
        <translation>Paires</translation>
    </message>
    <message>
        <source>Turns</source>
        <extracomment>A turn is one player&apos;s go, not a round of a class.</extracomment>
        <translation>Tours</translation>
    </message>
    <message>
        <source>Target</source>
        <extracomment>The number of turns to aim for.</extracomment>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>How long the game took.</extracomment>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Indices</translation>
    </message>
    <message>
        <source>Play Memory alone to set a best game.</source>
        <translation>Joue au Memory en solo pour établir un record.</translation>
    </message>
    <message>
        <source>{name}: pairs remembered</source>
        <extracomment>The share of pairs, once seen, that the player then took.</extracomment>
        <translation>{name}&#xa0;: taux de mémorisation</translation>
    </message>
    <message>
        <source>Pairs remembered</source>
        <extracomment>The share of pairs, once seen, that the player then took.</extracomment>
        <translation>Taux de mémorisation</translation>
    </message>
    <message>
        <source>with hints</source>
        <translation>avec indices</translation>
    </message>
</context>
<context>
    <name>MemoryReview</name>
    <message>
        <source>Next turn</source>
        <extracomment>A turn is one player&apos;s go, not a round of a class.</extracomment>
        <translation>Tour suivant</translation>
    </message>
    <message>
        <source>Next Lapse</source>
        <extracomment>A lapse is forgetting a card that had been shown. Keep it kind.</extracomment>
        <translation>Oubli suivant</translation>
    </message>
    <message>
        <source>First turn</source>
        <translation>Premier tour</translation>
    </message>
    <message>
        <source>Previous turn</source>
        <translation>Tour précédent</translation>
    </message>
    <message>
        <source>Last turn</source>
        <translation>Dernier tour</translation>
    </message>
    <message>
        <source>Back to the Result</source>
        <translation>Retour au résultat</translation>
    </message>
    <message>
        <source>Turn {number} of {total}: {name}</source>
        <translation>Tour {number} sur {total}&#xa0;: {name}</translation>
    </message>
    <message>
        <source>{0} and {1}. {2}</source>
        <translation>{0} et {1}. {2}</translation>
    </message>
    <message>
        <source>Recalled: the second card had been seen, and was remembered.</source>
        <translation>De mémoire&#xa0;: la deuxième carte avait été vue et retenue.</translation>
    </message>
    <message>
        <source>Found with a hint or the helping hand.</source>
        <translation>Avec de l’aide&#xa0;: grâce à un indice ou au coup de pouce.</translation>
    </message>
    <message>
        <source>Forced: only one new card was left, so it had to be the partner.</source>
        <translation>Coup forcé&#xa0;: il ne restait qu’une carte inconnue, c’était donc la jumelle.</translation>
    </message>
    <message>
        <source>Lucky: the second card had never been seen.</source>
        <translation>Par chance&#xa0;: la deuxième carte n’avait jamais été vue.</translation>
    </message>
    <message>
        <source>A lapse: {card} came first, and its partner was seen {turns[0]}, at {places[0]}.</source>
        <translation>Oubli&#xa0;: la première carte était «&#xa0;{card}&#xa0;», et sa jumelle avait été vue {turns[0]} ({places[0]}).</translation>
    </message>
    <message>
        <source>A lapse: a whole pair had been seen, {turns[0]} at {places[0]}, and {turns[1]} at {places[1]}.</source>
        <translation>Oubli&#xa0;: une paire complète avait été vue, {turns[0]} ({places[0]}) et {turns[1]} ({places[1]}).</translation>
    </message>
    <message>
        <source>A repeat: both cards had been seen before.</source>
        <translation>Déjà vu&#xa0;: les deux cartes avaient déjà été retournées.</translation>
    </message>
    <message>
        <source>A fair miss: nobody could have known where the partner was.</source>
        <translation>Pas de chance&#xa0;: personne ne pouvait savoir où était la jumelle.</translation>
    </message>
    <message>
        <source>A wrong pair: the partner of {card} is at {places[0]}.</source>
        <translation>Paire fausse&#xa0;: la carte qui va avec {card} est en {places[0]}.</translation>
    </message>
    <message>
        <source>A right pair.</source>
        <translation>Une bonne paire.</translation>
    </message>
    <message>
        <source>on turn {number}</source>
        <translation>au tour {number}</translation>
    </message>
    <message>
        <source>in the peek</source>
        <translation>pendant l’aperçu</translation>
    </message>
</context>
<context>
    <name>MenuBar</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jeu</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Nouvelle partie</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>&amp;Statistiques</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Réglages…</translation>
    </message>
    <message>
        <source>Back to the &amp;Menu</source>
        <translation>Retour au &amp;menu</translation>
    </message>
    <message>
        <source>E&amp;xit</source>
        <translation>&amp;Quitter Card Suite</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Plein écran</translation>
    </message>
    <message>
        <source>&amp;Larger Text</source>
        <translation>&amp;Agrandir le texte</translation>
    </message>
    <message>
        <source>&amp;Smaller Text</source>
        <translation>&amp;Réduire le texte</translation>
    </message>
    <message>
        <source>&amp;Normal Text Size</source>
        <translation>Taille &amp;normale</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Couper le son</translation>
    </message>
    <message>
        <source>Screen &amp;Reader</source>
        <translation>&amp;Lecteur d’écran</translation>
    </message>
    <message>
        <source>&amp;Repeat the Last Turn</source>
        <translation>&amp;Répéter le dernier tour</translation>
    </message>
    <message>
        <source>Say the &amp;Score</source>
        <translation>Dire le &amp;score</translation>
    </message>
    <message>
        <source>Say What Is &amp;Left</source>
        <translation>Dire ce &amp;qui reste</translation>
    </message>
    <message>
        <source>&amp;Detect a Screen Reader</source>
        <translation>&amp;Détecter le lecteur d’écran</translation>
    </message>
    <message>
        <source>I &amp;Use a Screen Reader</source>
        <translation>J’&amp;utilise un lecteur d’écran</translation>
    </message>
    <message>
        <source>I Use &amp;No Screen Reader</source>
        <translation>Je &amp;n’utilise pas de lecteur d’écran</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>&amp;Instructions</source>
        <translation>&amp;Mode d’emploi</translation>
    </message>
    <message>
        <source>&amp;About Card Suite</source>
        <translation>À &amp;propos de Card Suite</translation>
    </message>
    <message>
        <source>Open a Deck, a List or a Game</source>
        <translation>Ouvrir un paquet, une liste ou un jeu</translation>
    </message>
</context>
<context>
    <name>MenuPage</name>
    <message>
        <source>One game of Memory, the same for everyone. Earn three stars!</source>
        <translation>Une partie de Memory, la même pour tous. Gagne trois étoiles&#xa0;!</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <extracomment>A deal is one fixed layout of the cards, not a bargain.</extracomment>
        <translation>Donne du jour</translation>
    </message>
    <message>
        <source>Travel from board to board, and fill your album with stickers.</source>
        <translation>Voyage d’étape en étape et remplis ton album d’autocollants.</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>Voyage</translation>
    </message>
    <message>
        <source>Play with a friend who has a game open on another computer.</source>
        <translation>Joue avec un ami qui a ouvert une partie sur un autre ordinateur.</translation>
    </message>
    <message>
        <source>Join a Friend</source>
        <translation>Rejoindre un ami</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Saved Games…</source>
        <translation>Parties en cours…</translation>
    </message>
    <message>
        <source>Card Suite</source>
        <translation>Card Suite</translation>
    </message>
    <message>
        <source>Pull up a chair and choose a game.</source>
        <translation>Installe-toi et choisis un jeu.</translation>
    </message>
    <message>
        <source>Decks</source>
        <extracomment>A deck is a set of Memory cards, such as Animals.</extracomment>
        <translation>Paquets</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>{game} with {players}, {when}</source>
        <translation>{game} avec {players}, le {when}</translation>
    </message>
</context>
<context>
    <name>Middle</name>
    <message>
        <source>card {number} of {total}</source>
        <translation>carte {number} sur {total}</translation>
    </message>
    <message>
        <source>true: it lands</source>
        <extracomment>Lands means that the card is put on the other player&apos;s pile.</extracomment>
        <translation>vrai&#xa0;: elle se pose</translation>
    </message>
    <message>
        <source>false: to the bin</source>
        <translation>faux&#xa0;: à la défausse</translation>
    </message>
</context>
<context>
    <name>NameDialog</name>
    <message>
        <source>New name</source>
        <translation>Nouveau nom</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Nobody</source>
        <translation>Personne</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invité</translation>
    </message>
    <message>
        <source>Former player</source>
        <translation>Ancien joueur</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
</context>
<context>
    <name>NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>NumberEntry</name>
    <message>
        <source>There is no card {number}.</source>
        <translation>Il n’y a pas de carte {number}.</translation>
    </message>
    <message>
        <source>Card {number} has been taken.</source>
        <translation>La carte {number} est déjà prise.</translation>
    </message>
    <message>
        <source>Card {number} is already chosen.</source>
        <translation>La carte {number} est déjà choisie.</translation>
    </message>
    <message>
        <source>Wait, then type {number} again.</source>
        <translation>Attends, puis retape {number}.</translation>
    </message>
    <message>
        <source>{number} – press Enter</source>
        <translation>{number} – appuie sur Entrée</translation>
    </message>
</context>
<context>
    <name>PaceBox</name>
    <message>
        <source>until I click</source>
        <translation>jusqu’au clic</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>How to Play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>Leaves the game for the menu. The program stays open.</extracomment>
        <translation>Quitter</translation>
    </message>
</context>
<context>
    <name>PairsDialog</name>
    <message>
        <source>{0} and {1}</source>
        <translation>{0} et {1}</translation>
    </message>
    <message>
        <source>Missed</source>
        <extracomment>A pair that the player had seen, and failed to take.</extracomment>
        <translation>Oubliée</translation>
    </message>
    <message>
        <source>{pair}: missed</source>
        <translation>{pair}&#xa0;: paire oubliée</translation>
    </message>
</context>
<context>
    <name>Pile</name>
    <message>
        <source>Click to list all the cards</source>
        <translation>Clique pour voir toutes les cartes</translation>
    </message>
    <message>
        <source>{pile}: {cards}</source>
        <translation>{pile}&#xa0;: {cards}</translation>
    </message>
    <message>
        <source>From the top</source>
        <translation>Depuis le dessus</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>This pile is empty.</source>
        <translation>Cette pile est vide.</translation>
    </message>
</context>
<context>
    <name>Piles</name>
    <message>
        <source>Table deck</source>
        <extracomment>The pile that lies on the card table.</extracomment>
        <translation>Pioche</translation>
    </message>
    <message>
        <source>Bin</source>
        <extracomment>The bin is the discard pile, not a rubbish bin.</extracomment>
        <translation>Défausse</translation>
    </message>
    <message>
        <source>wins</source>
        <extracomment>A verb, beside the winner&apos;s name.</extracomment>
        <translation>gagne</translation>
    </message>
    <message>
        <source>gives</source>
        <translation>donne</translation>
    </message>
    <message>
        <source>receives</source>
        <translation>reçoit</translation>
    </message>
</context>
<context>
    <name>PlayArea</name>
    <message>
        <source>Review game</source>
        <extracomment>A button: go through the finished game again, turn by turn.</extracomment>
        <translation>Revoir la partie</translation>
    </message>
    <message>
        <source>The Pairs</source>
        <extracomment>Pairs of matching cards, not couples.</extracomment>
        <translation>Les paires</translation>
    </message>
    <message>
        <source>The pairs of this game</source>
        <translation>Les paires de cette partie</translation>
    </message>
</context>
<context>
    <name>PlayerPanel</name>
    <message>
        <source>{name} (you)</source>
        <translation>{name} (toi)</translation>
    </message>
    <message>
        <source>{figures}, with a helping hand</source>
        <translation>{figures}, avec un coup de pouce</translation>
    </message>
    <message>
        <source>{name}: {figures}, playing</source>
        <translation>{name}&#xa0;: {figures}, en train de jouer</translation>
    </message>
    <message>
        <source>{name}: {figures}</source>
        <translation>{name}&#xa0;: {figures}</translation>
    </message>
    <message>
        <source>playing</source>
        <extracomment>It is this player&apos;s turn.</extracomment>
        <translation>joue</translation>
    </message>
</context>
<context>
    <name>PlayersTab</name>
    <message>
        <source>Wins</source>
        <translation>Gagnées</translation>
    </message>
    <message>
        <source>Draws</source>
        <extracomment>Draws are tied games, not drawn cards or drawings.</extracomment>
        <translation>Nulles</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Perdues</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>Solo</translation>
    </message>
    <message>
        <source>Finish a game, and its players will show here.</source>
        <translation>Termine une partie, et ses joueurs apparaîtront ici.</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Face-à-face</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contre</translation>
    </message>
    <message>
        <source>Play against someone to start a head-to-head record.</source>
        <translation>Joue contre quelqu’un pour voir ici le bilan de tes face-à-face.</translation>
    </message>
    <message>
        <source>Rename or Merge…</source>
        <translation>Renommer ou fusionner…</translation>
    </message>
    <message>
        <source>Delete Player…</source>
        <translation>Supprimer le joueur…</translation>
    </message>
    <message>
        <source>{name} (computer)</source>
        <translation>{name} (ordinateur)</translation>
    </message>
    <message>
        <source>Type a new name, or another player&apos;s name to merge the two.</source>
        <translation>Saisis un nouveau nom, ou celui d’un autre joueur pour fusionner les deux.</translation>
    </message>
    <message>
        <source>Rename or Merge</source>
        <translation>Renommer ou fusionner</translation>
    </message>
    <message>
        <source>Merge {old} into {new}, so that they are one player? This cannot be undone.</source>
        <translation>Fusionner {old} avec {new} en un seul joueur, sous ce dernier nom&#xa0;? Cette action est définitive.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusionner</translation>
    </message>
    <message>
        <source>Delete &quot;{name}&quot; and their games? Finished games with other people stay in those people&apos;s records, without the name. This cannot be undone.</source>
        <translation>Supprimer «&#xa0;{name}&#xa0;» et ses parties&#xa0;? Les parties terminées avec d’autres personnes restent dans leur historique, sans ce nom. Cette action est définitive.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
</context>
<context>
    <name>Podium</name>
    <message>
        <source>Podium: {pupils}</source>
        <translation>Podium&#xa0;: {pupils}</translation>
    </message>
</context>
<context>
    <name>PodiumScreen</name>
    <message>
        <source>Next Round</source>
        <extracomment>A round is one game that a whole class plays at once, not a turn.</extracomment>
        <translation>Manche suivante</translation>
    </message>
    <message>
        <source>Hardest Pairs</source>
        <extracomment>The pairs of cards that are missed most often.</extracomment>
        <translation>Paires difficiles</translation>
    </message>
    <message>
        <source>Change the Round</source>
        <translation>Modifier la manche</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>Bilan…</translation>
    </message>
    <message>
        <source>The round is over</source>
        <translation>La manche est finie</translation>
    </message>
    <message>
        <source>{team} wins!</source>
        <translation>{team} gagne&#xa0;!</translation>
    </message>
    <message>
        <source>A tie: {teams}</source>
        <translation>Égalité&#xa0;: {teams}</translation>
    </message>
    <message numerus="yes">
        <source>Together you found %n pair(s)</source>
        <translation>
            <numerusform>Ensemble, vous avez trouvé %n paire</numerusform>
            <numerusform>Ensemble, vous avez trouvé %n paires</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PrintDialog</name>
    <message>
        <source>Print to PDF</source>
        <translation>Imprimer en PDF</translation>
    </message>
    <message>
        <source>&amp;Backs, for printing on both sides</source>
        <extracomment>The patterned side of a card.</extracomment>
        <translation>&amp;Dos des cartes, pour imprimer en recto verso</translation>
    </message>
    <message>
        <source>P&amp;lain backs, to save ink</source>
        <extracomment>The patterned side of a card.</extracomment>
        <translation>Dos &amp;unis, pour économiser l’encre</translation>
    </message>
    <message>
        <source>A list of the &amp;answers</source>
        <translation>Liste des &amp;réponses</translation>
    </message>
    <message>
        <source>&amp;Paper</source>
        <translation>&amp;Papier</translation>
    </message>
    <message numerus="yes">
        <source>The cards fill %n sheet(s). Print at actual size, and for backs, turn the paper over its long edge.</source>
        <extracomment>Sheets of paper.</extracomment>
        <translation>
            <numerusform>Les cartes occupent %n feuille. Imprime en taille réelle et, pour les dos, retourne le papier sur le bord long.</numerusform>
            <numerusform>Les cartes occupent %n feuilles. Imprime en taille réelle et, pour les dos, retourne le papier sur le bord long.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>Enregistrer le PDF…</translation>
    </message>
    <message>
        <source>Saved {path}</source>
        <translation>Fichier enregistré&#xa0;: {path}</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>{deck}: the answers</source>
        <translation>{deck}&#xa0;: les réponses</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>A button: begin the game.</extracomment>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>More Options</source>
        <translation>Plus d’options</translation>
    </message>
    <message>
        <source>Some options have been changed</source>
        <translation>Des options ont été modifiées</translation>
    </message>
</context>
<context>
    <name>PupilGrid</name>
    <message>
        <source>Pupils</source>
        <translation>Élèves</translation>
    </message>
    <message>
        <source>{name} (away)</source>
        <translation>{name} (hors ligne)</translation>
    </message>
    <message>
        <source>Pupils will show here as they join.</source>
        <translation>Les élèves apparaîtront ici à leur arrivée.</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renommer…</translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <translation>Retirer {name}</translation>
    </message>
    <message>
        <source>The pupil&apos;s earlier rounds in this class get the new name too.</source>
        <translation>Ses manches précédentes dans cette classe prennent aussi le nouveau nom.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
</context>
<context>
    <name>PupilsDialog</name>
    <message>
        <source>Pupils</source>
        <translation>Élèves</translation>
    </message>
    <message>
        <source>Choose a pupil to rename or remove.</source>
        <translation>Choisis un élève à renommer ou à retirer.</translation>
    </message>
</context>
<context>
    <name>Reactions</name>
    <message>
        <source>Wave</source>
        <comment>a greeting with the hand</comment>
        <translation>Faire coucou</translation>
    </message>
    <message>
        <source>Clap</source>
        <translation>Applaudir</translation>
    </message>
    <message>
        <source>Laugh</source>
        <translation>Rire</translation>
    </message>
    <message>
        <source>{name} waves.</source>
        <translation>{name} fait coucou.</translation>
    </message>
    <message>
        <source>{name} claps.</source>
        <translation>{name} applaudit.</translation>
    </message>
    <message>
        <source>{name} laughs.</source>
        <translation>{name} rit.</translation>
    </message>
</context>
<context>
    <name>ReadingPicker</name>
    <message>
        <source>Ways to read the list</source>
        <translation>Façons de lire la liste</translation>
    </message>
    <message>
        <source>Which cards look right?</source>
        <translation>Quelles cartes semblent correctes ?</translation>
    </message>
    <message>
        <source>One column</source>
        <translation>Une colonne</translation>
    </message>
    <message>
        <source>Split at: {0}</source>
        <translation>Séparateur : {0}</translation>
    </message>
    <message>
        <source>Only column {0}</source>
        <translation>Colonne {0} seule</translation>
    </message>
    <message>
        <source>Columns {0} and {1}</source>
        <translation>Colonnes {0} et {1}</translation>
    </message>
    <message>
        <source>With a header</source>
        <translation>Avec en-tête</translation>
    </message>
    <message>
        <source>With no header</source>
        <translation>Sans en-tête</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>Tel quel</translation>
    </message>
    <message>
        <source>Without formatting codes</source>
        <translation>Sans balises</translation>
    </message>
    <message>
        <source>Best guess</source>
        <translation>Le plus probable</translation>
    </message>
</context>
<context>
    <name>RecallChart</name>
    <message>
        <source>Pairs remembered: {early} at first, and {late} lately.</source>
        <extracomment>The share of pairs, once seen, that the player then took.</extracomment>
        <translation>Taux de mémorisation&#xa0;: {early} au début, et {late} récemment.</translation>
    </message>
    <message>
        <source>A game or two of Memory will start this chart.</source>
        <translation>Une ou deux parties de Memory, et ce graphique prendra forme.</translation>
    </message>
    <message>
        <source>with help</source>
        <extracomment>The chart&apos;s legend: a hollow dot stands for games that were played with help.</extracomment>
        <translation>avec aide</translation>
    </message>
</context>
<context>
    <name>RecordButton</name>
    <message>
        <source>Opening the microphone…</source>
        <translation>Ouverture du micro…</translation>
    </message>
    <message>
        <source>Speak now, and then press Stop. It stops after {limit} seconds.</source>
        <translation>Parle, puis appuie sur Arrêter. L’enregistrement s’arrête après {limit} secondes.</translation>
    </message>
    <message>
        <source>Record</source>
        <extracomment>A button: record a sound.</extracomment>
        <translation>Enregistrer un son</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Speak now</source>
        <translation>Parle maintenant</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Pair</source>
        <extracomment>Pairs of matching cards, not couples.</extracomment>
        <translation>Paire</translation>
    </message>
    <message>
        <source>Missed by</source>
        <translation>Manquée par</translation>
    </message>
    <message>
        <source>Not found by</source>
        <translation>Non trouvée par</translation>
    </message>
    <message>
        <source>Mistaken for</source>
        <translation>Confondue avec</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Élève</translation>
    </message>
    <message>
        <source>Pairs</source>
        <extracomment>Pairs of matching cards, not couples.</extracomment>
        <translation>Paires</translation>
    </message>
    <message>
        <source>Turns</source>
        <extracomment>A turn is one player&apos;s go, not a round of a class.</extracomment>
        <translation>Tours</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>How long the game took.</extracomment>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Missed pairs</source>
        <translation>Paires manquées</translation>
    </message>
    <message>
        <source>Missed pairs are given by their numbers in the first table.</source>
        <extracomment>A table here has rows and columns.</extracomment>
        <translation>Les paires manquées sont désignées par leur numéro dans le premier tableau.</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Round</source>
        <extracomment>A round is one game that a whole class plays at once, not a turn.</extracomment>
        <translation>Manche</translation>
    </message>
    <message>
        <source>Turns per pair</source>
        <extracomment>A turn is one player&apos;s go, not a round of a class.</extracomment>
        <translation>Tours par paire</translation>
    </message>
    <message>
        <source>Class average</source>
        <translation>Moyenne de classe</translation>
    </message>
</context>
<context>
    <name>ReportDialog</name>
    <message>
        <source>Class Report</source>
        <translation>Bilan de la classe</translation>
    </message>
    <message>
        <source>&amp;Round</source>
        <extracomment>A round is one game that a whole class plays at once, not a turn.</extracomment>
        <translation>&amp;Manche</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renommer…</translation>
    </message>
    <message>
        <source>Delete Class…</source>
        <translation>Supprimer la classe…</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>Enregistrer en CSV</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Enregistrer en PDF…</translation>
    </message>
    <message>
        <source>Play a round with this class, and its report will show here.</source>
        <translation>Joue une manche avec cette classe, et son bilan s’affichera ici.</translation>
    </message>
    <message>
        <source>Pairs</source>
        <extracomment>Pairs of matching cards, not couples.</extracomment>
        <translation>Paires</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Élèves</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progrès</translation>
    </message>
    <message>
        <source>This &amp;Round…</source>
        <translation>Cette &amp;manche…</translation>
    </message>
    <message>
        <source>&amp;All Rounds…</source>
        <translation>&amp;Toutes les manches…</translation>
    </message>
    <message>
        <source>The figures are numbers of pupils. A wrong choice counts against both cards&apos; pairs.</source>
        <translation>Les nombres comptent des élèves. Une erreur compte pour les paires des deux cartes.</translation>
    </message>
    <message>
        <source>The figures are numbers of pupils. A pair is missed only if its other card had been seen.</source>
        <translation>Les nombres comptent des élèves. Une paire n’est manquée que si son autre carte avait été vue.</translation>
    </message>
    <message>
        <source>Saved {path}</source>
        <translation>Fichier enregistré&#xa0;: {path}</translation>
    </message>
    <message>
        <source>Rename Class</source>
        <translation>Renommer la classe</translation>
    </message>
    <message>
        <source>Its rounds are kept under the new name.</source>
        <translation>Ses manches sont conservées sous le nouveau nom.</translation>
    </message>
    <message>
        <source>Delete {name}, with all its rounds and its pupils&apos; games? This cannot be undone.</source>
        <translation>Supprimer {name}, avec toutes ses manches et les parties de ses élèves ? Cette action est définitive.</translation>
    </message>
    <message>
        <source>Delete Class</source>
        <translation>Supprimer la classe</translation>
    </message>
</context>
<context>
    <name>ReportView</name>
    <message>
        <source>Report</source>
        <translation>Rapport</translation>
    </message>
    <message>
        <source>What the compiler said</source>
        <translation>Messages du compilateur</translation>
    </message>
    <message numerus="yes">
        <source>The smallest failing game that was found has %n card(s).</source>
        <translation>
            <numerusform>La plus petite partie trouvée où il échoue compte %n carte.</numerusform>
            <numerusform>La plus petite partie trouvée où il échoue compte %n cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>{group}: {right} of {games}</source>
        <translation>{group}&#xa0;: {right} sur {games}</translation>
    </message>
</context>
<context>
    <name>ResultSheet</name>
    <message>
        <source>Rematch</source>
        <extracomment>The same players play again.</extracomment>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s) of 3</source>
        <translation>
            <numerusform>%n étoile sur 3</numerusform>
            <numerusform>%n étoiles sur 3</numerusform>
        </translation>
    </message>
    <message>
        <source>A trophy</source>
        <translation>Un trophée</translation>
    </message>
    <message>
        <source>A sticker</source>
        <translation>Un autocollant</translation>
    </message>
</context>
<context>
    <name>RoundScreen</name>
    <message>
        <source>End the Round</source>
        <extracomment>A round is one game that a whole class plays at once, not a turn.</extracomment>
        <translation>Finir la manche</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Find the pairs!</source>
        <translation>Trouvez les paires&#xa0;!</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>Tous ensemble</translation>
    </message>
    <message>
        <source>Pairs found: {count}</source>
        <translation>Paires trouvées&#xa0;: {count}</translation>
    </message>
</context>
<context>
    <name>SavedGamesDialog</name>
    <message>
        <source>Saved Games</source>
        <translation>Parties en cours</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>Dernier coup</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>How long the game took.</extracomment>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Discard this unfinished game? It cannot be brought back.</source>
        <translation>Supprimer cette partie en cours&#xa0;? Elle ne pourra pas être récupérée.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Supprimer</translation>
    </message>
</context>
<context>
    <name>SeatCard</name>
    <message>
        <source>Picture of player {number}</source>
        <translation>Image du joueur {number}</translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <translation>Nom du joueur {number}</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>A helping hand for player {number}</source>
        <translation>Coup de pouce pour le joueur {number}</translation>
    </message>
    <message>
        <source>Remove player {number}</source>
        <translation>Retirer le joueur {number}</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>Un ami</translation>
    </message>
</context>
<context>
    <name>SeatPicker</name>
    <message>
        <source>Add a Player</source>
        <translation>Ajouter un joueur</translation>
    </message>
    <message>
        <source>Just me</source>
        <translation>En solo</translation>
    </message>
    <message>
        <source>Players: {names}</source>
        <translation>Joueurs&#xa0;: {names}</translation>
    </message>
    <message>
        <source>{name}, who has joined</source>
        <translation>{name}, déjà là</translation>
    </message>
    <message>
        <source>{name}, on their own computer</source>
        <translation>{name}, sur son ordinateur</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>Computer: {level}</source>
        <translation>Ordinateur&#xa0;: {level}</translation>
    </message>
    <message>
        <source>A friend on another device</source>
        <translation>Un ami sur un autre appareil</translation>
    </message>
    <message>
        <source>Other players</source>
        <translation>Autres joueurs</translation>
    </message>
    <message>
        <source>{name}: choose as player {number}</source>
        <translation>{name}&#xa0;: choisir comme joueur {number}</translation>
    </message>
    <message>
        <source>{name}: player {number}</source>
        <translation>{name}&#xa0;: joueur {number}</translation>
    </message>
    <message>
        <source>Buddy keeps the game close by remembering more or less. It knows only cards that have been shown.</source>
        <translation>Complice adapte sa mémoire pour que la partie reste serrée. Il ne connaît que les cartes déjà vues.</translation>
    </message>
</context>
<context>
    <name>SeparatorBox</name>
    <message>
        <source>Choose one, or type your own</source>
        <translation>Choisis-en un, ou saisis le tien</translation>
    </message>
    <message>
        <source>Automatic</source>
        <extracomment>The character between columns is found automatically.</extracomment>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Virgule</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Point-virgule</translation>
    </message>
    <message>
        <source>Tab</source>
        <extracomment>The Tab character.</extracomment>
        <translation>Tabulation</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>Tiret</translation>
    </message>
    <message>
        <source>Equals sign</source>
        <translation>Signe égal</translation>
    </message>
    <message>
        <source>Colon</source>
        <translation>Deux-points</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>Barre verticale</translation>
    </message>
    <message>
        <source>Where the alphabet changes</source>
        <translation>Changement d’alphabet</translation>
    </message>
    <message>
        <source>Line break</source>
        <translation>Saut de ligne</translation>
    </message>
    <message>
        <source>Several spaces</source>
        <translation>Plusieurs espaces</translation>
    </message>
    <message>
        <source>One space</source>
        <translation>Une espace</translation>
    </message>
    <message>
        <source>First comma</source>
        <translation>Première virgule</translation>
    </message>
    <message>
        <source>First semicolon</source>
        <translation>Premier point-virgule</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
</context>
<context>
    <name>ServerNote</name>
    <message>
        <source>Over the internet, you meet at {server}.</source>
        <translation>Par Internet, vous vous retrouvez sur {server}.</translation>
    </message>
    <message>
        <source>Over the internet, you meet at relay.magic-wormhole.io, a public server that the author of magic-wormhole runs as a favour.</source>
        <translation>Par Internet, vous vous retrouvez sur relay.magic-wormhole.io, un serveur public offert par l’auteur de magic-wormhole.</translation>
    </message>
    <message>
        <source>It sees your internet addresses and when you play. Names and cards are encrypted.</source>
        <translation>Il voit vos adresses Internet et sait quand vous jouez. Les noms et les cartes sont chiffrés.</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Look and Sound</source>
        <translation>Aspect et son</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Accessibility</source>
        <translation>Accessibilité</translation>
    </message>
    <message>
        <source>Green felt</source>
        <translation>Feutre vert</translation>
    </message>
    <message>
        <source>Blue linen</source>
        <translation>Lin bleu</translation>
    </message>
    <message>
        <source>Burgundy velvet</source>
        <translation>Velours bordeaux</translation>
    </message>
    <message>
        <source>Walnut</source>
        <translation>Noyer</translation>
    </message>
    <message>
        <source>Classic back</source>
        <extracomment>The patterned side of a card.</extracomment>
        <translation>Dos classique</translation>
    </message>
    <message>
        <source>Night back</source>
        <translation>Dos nuit</translation>
    </message>
    <message>
        <source>Garden back</source>
        <translation>Dos jardin</translation>
    </message>
    <message>
        <source>Sunny back</source>
        <translation>Dos soleil</translation>
    </message>
    <message>
        <source>Tablecloth</source>
        <translation>Tapis</translation>
    </message>
    <message>
        <source>A colour for each suit</source>
        <translation>Cartes en quatre couleurs</translation>
    </message>
    <message>
        <source>Large numbers on cards</source>
        <translation>Gros chiffres sur les cartes</translation>
    </message>
    <message>
        <source>Same as this computer</source>
        <translation>Comme cet ordinateur</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>&amp;Animations</translation>
    </message>
    <message>
        <source>Turn the sound off</source>
        <translation>Couper le son</translation>
    </message>
    <message>
        <source>Leave this empty to meet friends on the free public server. Fill it in only if you or your school have a server of your own.</source>
        <translation>Laisse ce champ vide pour retrouver tes amis sur le serveur public gratuit. Remplis-le seulement si toi ou ton école avez votre propre serveur.</translation>
    </message>
    <message>
        <source>Time to look at a &amp;wrong pair</source>
        <translation>Temps pour &amp;voir deux cartes différentes</translation>
    </message>
    <message>
        <source>&amp;Server for internet games</source>
        <translation>&amp;Serveur pour jouer par Internet</translation>
    </message>
    <message>
        <source>Mouse, keyboard or touch</source>
        <translation>Souris, clavier ou écran tactile</translation>
    </message>
    <message>
        <source>One switch</source>
        <comment>a large button for a disabled player</comment>
        <translation>Un contacteur</translation>
    </message>
    <message>
        <source>Two switches</source>
        <comment>large buttons for a disabled player</comment>
        <translation>Deux contacteurs</translation>
    </message>
    <message>
        <source>Resting the pointer (dwell)</source>
        <translation>Arrêt du pointeur</translation>
    </message>
    <message>
        <source>&amp;Play with</source>
        <translation>&amp;Jouer avec</translation>
    </message>
    <message>
        <source>The &amp;highlight moves every</source>
        <translation>Le cadre attend à chaque &amp;fois</translation>
    </message>
    <message>
        <source>The pointer must &amp;rest for</source>
        <translation>Le &amp;pointeur doit s’arrêter</translation>
    </message>
    <message>
        <source>Someone who cannot use these can play with switches, an eye tracker or a head mouse.</source>
        <translation>Qui ne peut pas s’en servir peut jouer avec des contacteurs, une commande oculaire ou une souris de tête.</translation>
    </message>
    <message>
        <source>A highlight moves over the rows, and then along one. Any key or click picks. You can still aim the mouse at a button, or come back here by the Game menu.</source>
        <translation>Un cadre parcourt les lignes, puis avance dans l’une d’elles. Toute touche ou tout clic choisit. Tu peux toujours viser un bouton avec la souris, ou revenir ici par le menu Jeu.</translation>
    </message>
    <message>
        <source>Space or a left click moves the highlight. Enter or a right click picks. You can still aim the mouse at a button, or come back here by the Game menu.</source>
        <translation>Espace ou un clic gauche déplace le cadre. Entrée ou un clic droit choisit. Tu peux toujours viser un bouton avec la souris, ou revenir ici par le menu Jeu.</translation>
    </message>
    <message>
        <source>For an eye tracker or a head mouse. Rest the pointer on a card or a button until the ring is full. Clicks and keys work as usual.</source>
        <translation>Pour une commande oculaire ou une souris de tête. Laisse le pointeur sur une carte ou un bouton jusqu’à ce que l’anneau soit plein. Les clics et les touches marchent comme d’habitude.</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>Light colours, not a low weight.</extracomment>
        <translation>Claires</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombres</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Contraste élevé</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Complètes</translation>
    </message>
    <message>
        <source>Reduced</source>
        <translation>Réduites</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>&amp;Couleurs</translation>
    </message>
    <message>
        <source>&amp;Text size</source>
        <translation>&amp;Taille du texte</translation>
    </message>
    <message>
        <source>Leave matched pairs face up</source>
        <translation>Laisser les paires trouvées visibles</translation>
    </message>
    <message>
        <source>Number the cards in Memory</source>
        <translation>Numéroter les cartes du Memory</translation>
    </message>
    <message>
        <source>Hide waves, claps and laughs</source>
        <translation>Masquer les saluts, les bravos et les rires</translation>
    </message>
</context>
<context>
    <name>Shedding</name>
    <message>
        <source>Open a Shedding Game</source>
        <translation>Ouvrir un jeu de défausse</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Premiers pas</translation>
    </message>
    <message>
        <source>A close finish</source>
        <translation>Fin serrée</translation>
    </message>
    <message>
        <source>Big numbers</source>
        <translation>Grands nombres</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>Marathon</translation>
    </message>
    <message>
        <source>GIVE</source>
        <extracomment>A verb, printed on a card.</extracomment>
        <translation>DONNE</translation>
    </message>
    <message>
        <source>TAKE</source>
        <extracomment>A verb, printed on a card.</extracomment>
        <translation>PREND</translation>
    </message>
    <message>
        <source>First player</source>
        <translation>Joueur&#xa0;1</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>Joueur&#xa0;2</translation>
    </message>
    <message numerus="yes">
        <source>{player} gives %n card(s)</source>
        <translation>
            <numerusform>{player} donne %n carte</numerusform>
            <numerusform>{player} donne %n cartes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{player} takes %n card(s)</source>
        <translation>
            <numerusform>{player} prend %n carte</numerusform>
            <numerusform>{player} prend %n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>{comparison} is true</source>
        <translation>{comparison} est vrai</translation>
    </message>
    <message>
        <source>{comparison} is false</source>
        <translation>{comparison} est faux</translation>
    </message>
    <message>
        <source>{comparison}, so {card} goes to the bin.</source>
        <translation>{comparison}, donc le {card} va à la défausse.</translation>
    </message>
    <message>
        <source>{comparison}, so {card} goes to the second player.</source>
        <translation>{comparison}, donc le {card} va au joueur&#xa0;2.</translation>
    </message>
    <message>
        <source>{comparison}, so {card} goes to the first player.</source>
        <translation>{comparison}, donc le {card} va au joueur&#xa0;1.</translation>
    </message>
    <message>
        <source>The cards are dealt. Press Space to play, or the right arrow for one step.</source>
        <translation>Les cartes sont distribuées. Appuie sur Espace pour lancer la lecture, ou sur la flèche droite pour avancer d’une étape.</translation>
    </message>
    <message>
        <source>Turn {turn}: the card drawn is {card}. {order}.</source>
        <extracomment>Drawn means taken from the pile.</extracomment>
        <translation>Tour {turn}&#xa0;: la carte piochée est {card}. {order}.</translation>
    </message>
    <message numerus="yes">
        <source>The giver has only %n card(s).</source>
        <translation>
            <numerusform>Le donneur n’a que %n carte.</numerusform>
            <numerusform>Le donneur n’a que %n cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lands: {comparison}</source>
        <extracomment>Lands means that the card is put on the other player&apos;s pile.</extracomment>
        <translation>Posée&#xa0;: {comparison}</translation>
    </message>
    <message>
        <source>Bin: {comparison}</source>
        <translation>Défausse&#xa0;: {comparison}</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>The state before the first move.</extracomment>
        <translation>Début</translation>
    </message>
    <message>
        <source>{turn}. {order}</source>
        <translation>{turn}. {order}</translation>
    </message>
    <message numerus="yes">
        <source>A draw, with %n card(s) in the bin</source>
        <extracomment>A tied game.</extracomment>
        <translation>
            <numerusform>Match nul, avec %n carte dans la défausse</numerusform>
            <numerusform>Match nul, avec %n cartes dans la défausse</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{player} wins, with %n card(s) in the bin</source>
        <translation>
            <numerusform>{player} gagne, avec %n carte dans la défausse</numerusform>
            <numerusform>{player} gagne, avec %n cartes dans la défausse</numerusform>
        </translation>
    </message>
    <message>
        <source>The players have no cards, so there are no turns.</source>
        <translation>Les joueurs n’ont pas de cartes&#xa0;: il n’y a donc aucun tour.</translation>
    </message>
    <message>
        <source>The table deck is empty, so there are no turns.</source>
        <translation>La pioche est vide&#xa0;: il n’y a donc aucun tour.</translation>
    </message>
    <message>
        <source>The winner has no cards left.</source>
        <translation>Le gagnant n’a plus de cartes.</translation>
    </message>
    <message>
        <source>The table deck is used up, and the decks are equal.</source>
        <translation>La pioche est épuisée, et les paquets ont la même taille.</translation>
    </message>
    <message>
        <source>The table deck is used up, so the smaller deck wins.</source>
        <translation>La pioche est épuisée&#xa0;: le plus petit paquet l’emporte.</translation>
    </message>
</context>
<context>
    <name>SheddingPage</name>
    <message>
        <source>Open…</source>
        <translation>Ouvrir…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>Save the &amp;Game As…</source>
        <translation>Enregistrer la &amp;partie sous…</translation>
    </message>
    <message>
        <source>Export the &amp;Moves…</source>
        <translation>Exporter le &amp;déroulement…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Check a Program</source>
        <translation>Tester un programme</translation>
    </message>
    <message>
        <source>Shedding Game</source>
        <translation>Jeu de défausse</translation>
    </message>
    <message>
        <source>A random game</source>
        <translation>Une partie au hasard</translation>
    </message>
    <message>
        <source>The class&apos;s marks are not saved. Throw them away?</source>
        <extracomment>A mark is a student&apos;s grade.</extracomment>
        <translation>Les notes de la classe ne sont pas enregistrées. Les abandonner ?</translation>
    </message>
    <message>
        <source>Throw Away</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Marks</source>
        <extracomment>A mark is a student&apos;s grade.</extracomment>
        <translation>Notes</translation>
    </message>
    <message>
        <source>The file has changed, but the table shows what you are writing here.</source>
        <extracomment>The table is the card table on screen.</extracomment>
        <translation>Le fichier a changé, mais la table montre ce que tu écris ici.</translation>
    </message>
    <message>
        <source>A homework program may not be able to read this file. Save writes the strict format: the counts, and then one card a line.</source>
        <translation>Un programme d’élève risque de ne pas pouvoir lire ce fichier. «&#xa0;Enregistrer&#xa0;» l’écrit au format strict&#xa0;: les tailles, puis une carte par ligne.</translation>
    </message>
    <message>
        <source>Your own game</source>
        <translation>Ta propre partie</translation>
    </message>
    <message>
        <source>Correct the error in the game before you save it.</source>
        <translation>Corrige l’erreur dans la partie avant de l’enregistrer.</translation>
    </message>
    <message>
        <source>Export the Moves</source>
        <translation>Exporter le déroulement</translation>
    </message>
    <message>
        <source>Back to the Marks</source>
        <translation>Retour aux notes</translation>
    </message>
    <message>
        <source>{name}: a failing game</source>
        <translation>{name}&#xa0;: une partie en échec</translation>
    </message>
    <message>
        <source>A game that your program fails</source>
        <translation>Une partie où ton programme échoue</translation>
    </message>
    <message>
        <source>Save the Game</source>
        <translation>Enregistrer la partie</translation>
    </message>
</context>
<context>
    <name>Shelf</name>
    <message>
        <source>Previous page</source>
        <translation>Page précédente</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Page suivante</translation>
    </message>
</context>
<context>
    <name>Sounds</name>
    <message>
        <source>There is no sound, because these system libraries are missing: {names}.</source>
        <translation>Il n’y a pas de son, car il manque ces bibliothèques système&#xa0;: {names}.</translation>
    </message>
    <message>
        <source>There is no sound, because the optional sound part is not installed. {remedy}</source>
        <translation>Il n’y a pas de son, car le module audio n’est pas installé. {remedy}</translation>
    </message>
    <message>
        <source>There is no sound, because Qt Multimedia did not load: {cause}</source>
        <translation>Il n’y a pas de son, car Qt Multimedia ne s’est pas chargé&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>There is no sound, because no audio device was found.</source>
        <translation>Il n’y a pas de son, car aucun appareil audio n’a été trouvé.</translation>
    </message>
    <message>
        <source>There is no sound, because the sound service does not answer.</source>
        <translation>Il n’y a pas de son, car le service audio ne répond pas.</translation>
    </message>
    <message>
        <source>There is no sound, because playback failed: {cause}</source>
        <translation>Il n’y a pas de son, car la lecture a échoué&#xa0;: {cause}</translation>
    </message>
</context>
<context>
    <name>Sources</name>
    <message>
        <source>Two players try to get rid of their cards, and a file fixes every move. Open one, or drop it on this window.</source>
        <translation>Deux joueurs cherchent à se débarrasser de leurs cartes, et un fichier fixe chaque coup. Ouvres-en un, ou dépose-le sur cette fenêtre.</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>Ouvrir un fichier…</translation>
    </message>
    <message>
        <source>Random Game</source>
        <translation>Partie au hasard</translation>
    </message>
    <message>
        <source>Write a Game</source>
        <translation>Écrire une partie</translation>
    </message>
    <message>
        <source>Watch a game</source>
        <translation>Regarder une partie</translation>
    </message>
    <message>
        <source>Or try a sample:</source>
        <translation>Ou essaie un exemple&#xa0;:</translation>
    </message>
    <message>
        <source>A &amp;File…</source>
        <translation>Un &amp;fichier…</translation>
    </message>
    <message>
        <source>A &amp;Random Game</source>
        <translation>Une partie au &amp;hasard</translation>
    </message>
    <message>
        <source>The Game That You Were &amp;Writing</source>
        <translation>La partie que tu écri&amp;vais</translation>
    </message>
    <message>
        <source>&amp;Write a Game</source>
        <translation>Écrire une &amp;partie</translation>
    </message>
    <message>
        <source>&amp;Check a Program…</source>
        <translation>&amp;Tester un programme…</translation>
    </message>
    <message>
        <source>Sample: {title}</source>
        <translation>Exemple&#xa0;: {title}</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>This computer has no voice for {language}, so those cards are not spoken.</source>
        <translation>Cet ordinateur n’a pas de voix pour cette langue ({language})&#xa0;: ces cartes ne sont donc pas lues à voix haute.</translation>
    </message>
    <message>
        <source>Cards cannot be spoken, because Qt&apos;s speech module did not load: {cause}</source>
        <translation>Impossible de lire les cartes à voix haute, car le module vocal de Qt ne s’est pas chargé&#xa0;: {cause}</translation>
    </message>
    <message>
        <source>Cards cannot be spoken, because no speech engine works on this computer. On Linux, install speech-dispatcher and espeak-ng. {cause}</source>
        <translation>Impossible de lire les cartes à voix haute, car aucune synthèse vocale ne fonctionne sur cet ordinateur. Sous Linux, installe speech-dispatcher et espeak-ng. {cause}</translation>
    </message>
    <message>
        <source>Cards cannot be spoken, because the speech service does not answer.</source>
        <translation>Impossible de lire les cartes à voix haute, car la synthèse vocale ne répond pas.</translation>
    </message>
    <message>
        <source>A card was not spoken, because speech failed: {cause}</source>
        <translation>Une carte n’a pas été lue à voix haute, car la synthèse vocale a échoué&#xa0;: {cause}</translation>
    </message>
</context>
<context>
    <name>StarCalendar</name>
    <message>
        <source>Later</source>
        <comment>the next month</comment>
        <translation>Après</translation>
    </message>
    <message>
        <source>Earlier</source>
        <comment>the month before</comment>
        <translation>Avant</translation>
    </message>
    <message>
        <source>Show the month before</source>
        <translation>Afficher le mois précédent</translation>
    </message>
    <message>
        <source>Show the next month</source>
        <translation>Afficher le mois suivant</translation>
    </message>
    <message>
        <source>Play Today&apos;s deal from the menu, and its stars will show here.</source>
        <translation>Joue Donne du jour depuis le menu, et ses étoiles apparaîtront ici.</translation>
    </message>
</context>
<context>
    <name>StarGoal</name>
    <message numerus="yes">
        <source>Three stars for %n turn(s) or fewer</source>
        <translation>
            <numerusform>Trois étoiles jusqu’à %n tour</numerusform>
            <numerusform>Trois étoiles jusqu’à %n tours</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s) of 3</source>
        <translation>
            <numerusform>%n étoile sur 3</numerusform>
            <numerusform>%n étoiles sur 3</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>This record is damaged.</source>
        <extracomment>A record is a saved game, not a best score.</extracomment>
        <translation>Cette sauvegarde est endommagée.</translation>
    </message>
    <message numerus="yes">
        <source>Solo, in %n turn(s)</source>
        <translation>
            <numerusform>Solo, en %n tour</numerusform>
            <numerusform>Solo, en %n tours</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw</source>
        <extracomment>A tied game.</extracomment>
        <translation>Match nul</translation>
    </message>
    <message>
        <source>{name} won</source>
        <translation>{name} a gagné</translation>
    </message>
    <message>
        <source>hints</source>
        <translation>indices</translation>
    </message>
</context>
<context>
    <name>StatisticsPage</name>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>For a &amp;Spreadsheet (CSV)…</source>
        <translation>Pour un &amp;tableur (CSV)…</translation>
    </message>
    <message>
        <source>CSV with &amp;Commas…</source>
        <translation>CSV avec &amp;virgules…</translation>
    </message>
    <message>
        <source>CSV with Semi&amp;colons…</source>
        <translation>CSV avec p&amp;oints-virgules…</translation>
    </message>
    <message>
        <source>For a &amp;Program (JSON)…</source>
        <translation>Pour un &amp;programme (JSON)…</translation>
    </message>
    <message>
        <source>Back to the Game</source>
        <translation>Retour à la partie</translation>
    </message>
    <message>
        <source>Back to the Menu</source>
        <translation>Retour au menu</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
</context>
<context>
    <name>Sticker</name>
    <message>
        <source>The place for the sticker of board {number}</source>
        <extracomment>A board is one stop of the journey.</extracomment>
        <translation>La place de l’autocollant de l’étape {number}</translation>
    </message>
</context>
<context>
    <name>Stop</name>
    <message>
        <source>{size} against {name}</source>
        <translation>{size} contre {name}</translation>
    </message>
    <message>
        <source>ready to play</source>
        <translation>prête à jouer</translation>
    </message>
    <message>
        <source>not open yet</source>
        <translation>pas encore ouverte</translation>
    </message>
    <message>
        <source>Board {number}, {size}: {state}</source>
        <extracomment>A board is one stop of the journey.</extracomment>
        <translation>Étape {number}, {size} : {state}</translation>
    </message>
</context>
<context>
    <name>Teams</name>
    <message>
        <source>Team {number}</source>
        <translation>Équipe {number}</translation>
    </message>
</context>
<context>
    <name>TermTab</name>
    <message>
        <source>Rounds</source>
        <extracomment>A round is one game that a whole class plays at once, not a turn.</extracomment>
        <translation>Manches</translation>
    </message>
    <message>
        <source>Play a round with this class, and its report will show here.</source>
        <translation>Joue une manche avec cette classe, et son bilan s’affichera ici.</translation>
    </message>
    <message>
        <source>P&amp;upil</source>
        <translation>É&amp;lève</translation>
    </message>
</context>
<context>
    <name>TicTacToe</name>
    <message>
        <source>empty</source>
        <translation>vide</translation>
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
        <translation>Aligne trois symboles&#xa0;: en ligne, en colonne ou en diagonale.</translation>
    </message>
    <message numerus="yes">
        <source>%n empty square(s)</source>
        <translation>
            <numerusform>%n case vide</numerusform>
            <numerusform>%n cases vides</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TicTacToeBoard</name>
    <message>
        <source>Board</source>
        <extracomment>The grid of nine squares.</extracomment>
        <translation>Grille</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Chronologie</translation>
    </message>
    <message>
        <source>Bin</source>
        <extracomment>The bin is the discard pile, not a rubbish bin.</extracomment>
        <translation>Défausse</translation>
    </message>
</context>
<context>
    <name>Times</name>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n seconde</numerusform>
            <numerusform>%n secondes</numerusform>
        </translation>
    </message>
    <message>
        <source>{fraction} seconds</source>
        <translation>{fraction} s</translation>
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
        <translation>Indice</translation>
    </message>
    <message>
        <source>A hint from what has been shown so far (H)</source>
        <translation>Un indice tiré des cartes déjà vues (H)</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>À toi de jouer</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>Invités</translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <translation>Retirer {name}</translation>
    </message>
    <message>
        <source>Invite your friends</source>
        <translation>Invite tes amis</translation>
    </message>
</context>
<context>
    <name>Turns</name>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n victoire</numerusform>
            <numerusform>%n victoires</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n draw(s)</source>
        <extracomment>Draws are tied games, not drawn cards or drawings.</extracomment>
        <translation>
            <numerusform>%n nul</numerusform>
            <numerusform>%n nuls</numerusform>
        </translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partie est finie.</translation>
    </message>
    <message>
        <source>{name}&apos;s turn</source>
        <extracomment>A turn is one player&apos;s go, not a round of a class.</extracomment>
        <translation>À {name} de jouer</translation>
    </message>
    <message>
        <source>It&apos;s a draw</source>
        <extracomment>A tied game.</extracomment>
        <translation>Match nul</translation>
    </message>
    <message>
        <source>{name} wins</source>
        <translation>{name} gagne</translation>
    </message>
    <message>
        <source>Press Space to go on.</source>
        <translation>Appuie sur Espace pour continuer.</translation>
    </message>
    <message>
        <source>Your teacher has paused the round.</source>
        <translation>Ton professeur a mis la manche en pause.</translation>
    </message>
    <message>
        <source>The round is over.</source>
        <extracomment>A round is one game that a whole class plays at once, not a turn.</extracomment>
        <translation>La manche est terminée.</translation>
    </message>
    <message>
        <source>Getting the cards…</source>
        <translation>Réception des cartes…</translation>
    </message>
    <message>
        <source>Your teacher starts the next round.</source>
        <translation>Ton professeur lancera la prochaine manche.</translation>
    </message>
    <message>
        <source>Ready for a rematch: {names}</source>
        <translation>Pour la revanche : {names}</translation>
    </message>
    <message>
        <source>The host has left</source>
        <translation>L’hôte a quitté la partie</translation>
    </message>
    <message>
        <source>Waiting for the host</source>
        <translation>On attend l’hôte</translation>
    </message>
    <message>
        <source>{name} has left</source>
        <translation>{name} a quitté la partie</translation>
    </message>
    <message>
        <source>{names} have left</source>
        <translation>{names} ont quitté la partie</translation>
    </message>
    <message>
        <source>Waiting for {names}</source>
        <translation>On attend {names}</translation>
    </message>
    <message>
        <source>Row {row}: {columns}</source>
        <translation>Ligne {row}&#xa0;: {columns}</translation>
    </message>
</context>
<context>
    <name>UnitDialog</name>
    <message>
        <source>Unit</source>
        <extracomment>A unit is a lesson or chapter of a word list.</extracomment>
        <translation>Unité</translation>
    </message>
    <message>
        <source>&amp;Unit of the selected pairs</source>
        <translation>&amp;Unité des paires sélectionnées</translation>
    </message>
    <message>
        <source>Choose one, type a new one, or leave it empty.</source>
        <translation>Choisis-en une, saisis-en une nouvelle ou laisse vide.</translation>
    </message>
    <message>
        <source>Set Unit</source>
        <translation>Définir l’unité</translation>
    </message>
</context>
<context>
    <name>UnitPicker</name>
    <message>
        <source>All units</source>
        <extracomment>A unit is a lesson or chapter of a word list.</extracomment>
        <translation>Toutes les unités</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n unité</numerusform>
            <numerusform>%n unités</numerusform>
        </translation>
    </message>
    <message>
        <source>Units: {chosen}</source>
        <translation>Unités&#xa0;: {chosen}</translation>
    </message>
</context>
<context>
    <name>Variants</name>
    <message>
        <source>helping hand</source>
        <extracomment>Help for a weaker player, not a hand of cards.</extracomment>
        <translation>coup de pouce</translation>
    </message>
    <message>
        <source>Buddy</source>
        <translation>Complice</translation>
    </message>
    <message>
        <source>one pair a turn</source>
        <translation>une paire par tour</translation>
    </message>
    <message>
        <source>played before</source>
        <translation>déjà jouée</translation>
    </message>
    <message>
        <source>peek</source>
        <extracomment>A peek shows every card for a few seconds.</extracomment>
        <translation>aperçu</translation>
    </message>
    <message>
        <source>face up</source>
        <translation>cartes visibles</translation>
    </message>
</context>
<context>
    <name>Viewer</name>
    <message>
        <source>Steps of the game</source>
        <translation>Étapes de la partie</translation>
    </message>
    <message>
        <source>Moves</source>
        <extracomment>The steps of a game, each of which moves one card.</extracomment>
        <translation>Coups</translation>
    </message>
    <message>
        <source>&amp;Turn</source>
        <extracomment>A turn is one player&apos;s go, not a round of a class.</extracomment>
        <translation>&amp;Tour</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lente</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Tranquille</translation>
    </message>
    <message>
        <source>Brisk</source>
        <translation>Soutenue</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>Maximale</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>&amp;Vitesse</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button: start the playback.</extracomment>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Revenir au début</translation>
    </message>
    <message>
        <source>Back one turn</source>
        <translation>Reculer d’un tour</translation>
    </message>
    <message>
        <source>Back one card</source>
        <translation>Reculer d’une carte</translation>
    </message>
    <message>
        <source>Forward one card</source>
        <translation>Avancer d’une carte</translation>
    </message>
    <message>
        <source>Forward one turn</source>
        <translation>Avancer d’un tour</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>Aller à la fin</translation>
    </message>
    <message>
        <source>of {turns} · step {step} of {steps}</source>
        <translation>sur {turns} · étape {step} sur {steps}</translation>
    </message>
    <message>
        <source>of {turns}</source>
        <extracomment>It follows the number of a turn: turn 5 of 14.</extracomment>
        <translation>sur {turns}</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
</context>
<context>
    <name>WaitingSheet</name>
    <message>
        <source>The game goes on by itself when the connection is back. Anyone who has closed it chooses Continue on the menu.</source>
        <translation>La partie reprend toute seule dès que la connexion revient. Si quelqu’un l’a fermée, il lui suffit de choisir «&#xa0;Continuer&#xa0;» dans le menu.</translation>
    </message>
    <message>
        <source>Let a Computer Play for {name}</source>
        <translation>Remplacer {name} par un ordinateur</translation>
    </message>
    <message>
        <source>Play for {name} Here</source>
        <translation>Jouer ici pour {name}</translation>
    </message>
    <message>
        <source>The game is saved. To finish it together later, everyone chooses Continue on the menu.</source>
        <translation>La partie est enregistrée. Pour la finir ensemble plus tard, chacun choisit Continuer dans le menu.</translation>
    </message>
    <message>
        <source>The game starts when everyone has it on their screen.</source>
        <translation>La partie commence quand tout le monde l’a à l’écran.</translation>
    </message>
</context>
<context>
    <name>WebInvitation</name>
    <message>
        <source>A QR code that leads to this game</source>
        <translation>Un code QR qui mène à cette partie</translation>
    </message>
    <message>
        <source>On a phone or tablet</source>
        <translation>Sur un téléphone ou une tablette</translation>
    </message>
    <message>
        <source>Point its camera at the QR code. There is nothing to install.</source>
        <translation>Vise le code QR avec l’appareil photo. Il n’y a rien à installer.</translation>
    </message>
    <message>
        <source>No camera? Open this address in a browser:</source>
        <translation>Pas d’appareil photo ? Ouvre cette adresse dans un navigateur :</translation>
    </message>
    <message>
        <source>The address to open in a browser: {address}</source>
        <translation>L’adresse à ouvrir dans un navigateur&#xa0;: {address}</translation>
    </message>
    <message>
        <source>Number: {number}</source>
        <translation>Numéro : {number}</translation>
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
        <translation>Ton prénom</translation>
    </message>
    <message>
        <source>Your picture</source>
        <translation>Ton image</translation>
    </message>
    <message>
        <source>The number on the host&apos;s screen</source>
        <translation>Le numéro sur l’écran de l’hôte</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>Show waves, claps and laughs</source>
        <translation>Montrer les saluts, les bravos et les rires</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>you</source>
        <comment>beside the name of the player who is reading</comment>
        <translation>toi</translation>
    </message>
    <message>
        <source>Looking for the host… The game goes on by itself.</source>
        <translation>Recherche de l’hôte… La partie reprendra toute seule.</translation>
    </message>
    <message>
        <source>You are in. Your teacher starts the round.</source>
        <translation>C’est bon. Ton professeur va lancer la manche.</translation>
    </message>
    <message>
        <source>You are in. The game of {game} starts when everyone has joined.</source>
        <translation>Tu y es&#xa0;! La partie de {game} commencera quand tout le monde sera là.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>À toi de jouer</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>{name}: {figures}, playing</source>
        <translation>{name}&#xa0;: {figures}, en train de jouer</translation>
    </message>
    <message>
        <source>{name}: {figures}</source>
        <translation>{name}&#xa0;: {figures}</translation>
    </message>
    <message>
        <source>{name} (you)</source>
        <translation>{name} (toi)</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
</context>
<context>
    <name>WonPairs</name>
    <message>
        <source>Click to see the pairs</source>
        <translation>Clique pour voir les paires</translation>
    </message>
    <message>
        <source>Won by {name}: {pairs}</source>
        <translation>{name} a gagné {pairs}</translation>
    </message>
</context>
<context>
    <name>_HandButton</name>
    <message>
        <source>A helping hand lights up a match that has been shown, unless its player is ahead.</source>
        <extracomment>A match is two cards that belong together, not a contest.</extracomment>
        <translation>Le coup de pouce met en lumière une paire déjà vue, sauf si son joueur est en tête.</translation>
    </message>
</context>
<context>
    <name>_Model</name>
    <message>
        <source>Front</source>
        <extracomment>The first card of a pair, as on a flash card.</extracomment>
        <translation>Recto</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>The second card of a pair, not the patterned side or a way back.</extracomment>
        <translation>Verso</translation>
    </message>
    <message>
        <source>Unit</source>
        <extracomment>A unit is a lesson or chapter of a word list.</extracomment>
        <translation>Unité</translation>
    </message>
    <message>
        <source>Row {row}, {side}: {card}</source>
        <comment>the side is Front or Back</comment>
        <translation>Ligne {row}, {side}&#xa0;: {card}</translation>
    </message>
    <message>
        <source>empty</source>
        <comment>a cell</comment>
        <translation>vide</translation>
    </message>
</context>
<context>
    <name>_Slip</name>
    <message>
        <source>Making a code…</source>
        <translation>Création du code…</translation>
    </message>
    <message>
        <source>Copy</source>
        <extracomment>A verb: copy the code.</extracomment>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Copy the code of player {number}</source>
        <translation>Copier le code du joueur {number}</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Use a Code</source>
        <translation>Utiliser un code</translation>
    </message>
    <message>
        <source>Remove player {number}</source>
        <translation>Retirer le joueur {number}</translation>
    </message>
    <message>
        <source>Use a code for player {number}</source>
        <translation>Utiliser un code pour le joueur {number}</translation>
    </message>
    <message>
        <source>No code is needed.</source>
        <translation>Aucun code n’est nécessaire.</translation>
    </message>
    <message>
        <source>Waiting for player {number}</source>
        <translation>On attend le joueur {number}</translation>
    </message>
    <message>
        <source>The code is copied.</source>
        <translation>Le code est copié.</translation>
    </message>
    <message>
        <source>{name} has joined</source>
        <translation>{name} est là</translation>
    </message>
    <message>
        <source>Ready to play</source>
        <translation>A pris place à la table</translation>
    </message>
</context>
</TS>

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="tr_TR">
<context>
    <name></name>
    <message>
        <source>Install Card Suite again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the Card Suite folder, run: {command}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the name &quot;{name}&quot; is longer than {limit} characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the name &quot;{name}&quot; holds a control character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is too large: the limit is {size} MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no such file or folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>permission denied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a text file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a game with guests is shuffled in secret, so it takes no --deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--columns and --separator go with --deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} was skipped: {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{error} ({note})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} looks the same as {other}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only one half: &quot;{text}&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too long: a card holds {limit} characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a repeat of row {row}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a deck needs at least {least} pairs; this has {found}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a deck needs two pairs that have no face in common</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the list is too long: the limit is {limit} pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too many pictures: the limit is {limit}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the picture &quot;{name}&quot; is not beside the list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sums to 10</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sums to 20</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Times tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capital and small letters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbers with dots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>apple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>balloon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bee</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>boat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>butterfly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>car</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>crown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>duck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>elephant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>flower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>house</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ladybird</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>moon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mushroom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>owl</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rainbow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rocket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>snail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>star</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sun</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is over {limit} MB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is over {limit} megapixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not in a format that can be read, such as JPEG or PNG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is too large for this computer&apos;s memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is damaged or cut short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anki packages are not read: in Anki, export &quot;Notes in Plain Text&quot; and open that</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>documents are not read: copy the list, and choose &quot;Paste or Type Words&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this kind of spreadsheet is not read: export it as Excel or CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>archives are not read: unpack it, and open the list or folder in it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{kind}: {way_out}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the list is too large: the limit is {size} MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no column {column}: the last is {last}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a heading: &quot;{text}&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the header: &quot;{text}&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this spreadsheet has a password: save a copy without one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this file is damaged, or is no spreadsheet: save it as CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the spreadsheet is too large: copy the list to a new one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this deck file is damaged: ask for it again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this deck file needs a newer version of Card Suite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the deck is too large for one file: the limit is {size} MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>other sheets were left out: {names}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row {row}: left out, {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>columns read: {used}; left out: {unused}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a game has {low} to {high} pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a deal number is 0 to {high}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a peek is 0 to {limit} seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the pace is 0 to {limit} seconds, or &quot;click&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a player needs a name other than &quot;Nobody&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this game needs a second player: a name or a computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this game seats at most {limit} players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two players are named &quot;{name}&quot;: change one name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no level &quot;{level}&quot;: the levels are {levels}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is to be helped, but is not a player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is empty of numbers: a game starts with a line of two counts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two counts are needed: the table deck&apos;s size and each player&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too few cards: expected {expected}, found {found}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too many cards: expected {expected}, found {found}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the count &quot;{text}&quot; is out of range: counts are 0 to {limit}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a card cannot be 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the card &quot;{text}&quot; is out of range: cards are -{limit} to {limit}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is ambiguous: write a card without a thousands separator, and put a space between cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is a fraction, not a whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is not a whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyday games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One to three cards each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equal cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Negative cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns that move many cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A giver with too few cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each way of ending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No turns to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest decks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a folder must hold 1 to {limit} games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a different file is already there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>equal cards land</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cards are compared by size, without their signs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every deck is read from top to bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the table deck is read from top to bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the players&apos; decks are read from top to bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the second player starts, or a card&apos;s sign is read the other way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the receiver&apos;s top card is not read again after a card lands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a giver with too few cards gives none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>play stops at a giver with too few cards, before any are given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a giver with too few cards bins the cards that it lacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>play goes on after a deck is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>play goes on after a deck is empty, and nothing lands on it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>play goes on after a deck is empty, with 0 as its top card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the last table card is never played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a card is held in 16 bits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are no turns to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a deck grows past 1,000 cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a table card asks for far more cards than there are</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the giver has too few cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words around the right number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crashes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No answer in time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too much output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{right} of {games} right ({percent}%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{kind}: {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not tried, because it never answered: {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the number alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your answers are those of a game in which {mistake}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It goes wrong only in games in which {case}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>status {status}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>signal {signal}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>crashed ({how}{said})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>did not finish in time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>printed too much</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>printed &quot;{output}&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>printed nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer is {answer}, and your program {did}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{name}&quot; could not be run: {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>playing across computers needs the network extra ({names}). {remedy}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a code is a number and two words, like 7-crossover-clockwork</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is not the address of a mailbox, like ws://example.org:4000/v1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>choose a table from the list, or type the address that its host sees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone typed a wrong code, and was not let in. Here is a new one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That friend did not stay. Here is a new code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That friend has another version of Card Suite. You both need the same one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this computer does not let Card Suite listen for friends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the mailbox at {address} cannot be reached</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>that code is wrong. The host now has a new one: ask for it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no table answers to that code. Check its number; a code works only once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing answers at that address. Check it, and the connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the host has another version of Card Suite. You both need the same one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the game has gone on without you: the host gave your seat away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the host has gone. Ask for a new code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this game&apos;s record is damaged, so its computers cannot find each other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this game&apos;s record is damaged, so it cannot be opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your games were saved by a newer Card Suite, so {path} is left untouched and nothing is being saved. Update Card Suite to use it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing can be saved in {folder} just now ({cause}). Play on: while this window is open, everything is kept and will be saved as soon as it can be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file of saved games was damaged, and has been rebuilt. Games that came through: {games}. The damaged file is kept as {path}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a deck needs a name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is already a deck named &quot;{name}&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the data folder is in {name}, but there is no such user</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this player has played against &quot;{name}&quot;, so the two cannot be one player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no deck, file or folder named &quot;{name}&quot;; the decks are: {names}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the pairs with friends, alone or against the computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shedding Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a game file and watch it, with every card explained.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tic-Tac-Toe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get three in a row before a friend or the computer does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>choose a program, or type the command that runs it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to make a deck of pictures, drop the folder that holds them</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Card Suite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version {version}, with Qt {qt} under the GNU LGPL, version 3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your games are kept on this computer, in {folder}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every language but English is model-translated. To correct a text, tell whoever gave you Card Suite; {page} in its manual says how to change it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card Suite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory, a shedding game viewer and Tic-Tac-Toe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Licences</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Cards</name>
    <message>
        <source>A</source>
        <comment>ace</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>J</source>
        <comment>jack</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Q</source>
        <comment>queen</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>K</source>
        <comment>king</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>jack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>queen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>king</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{rank} of spades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{rank} of hearts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{rank} of diamonds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{rank} of clubs</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Cell</name>
    <message>
        <source>Row {row}, column {column}: {contents}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CheckDialog</name>
    <message>
        <source>Check a Program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>about 200 that try every rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Program…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command is run with each game&apos;s file name after it, and must print the number of cards in the bin. It can do whatever you can, so check only programs that you trust.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tried</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch It</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Marks…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark Several…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a Program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a Folder of Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the Programs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running the games…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The smallest game found that it fails has %n card(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>It leaves the rules at the step marked ►: in its game, {mistake}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Marked %n program(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>{right} of {games}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Marks</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Counts</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Dates</name>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DeckActions</name>
    <message>
        <source>Add a &amp;Folder of Pictures…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a &amp;Word List or Deck File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste or Type Words…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a &amp;New Deck…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} (my copy)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share as a File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the deck &quot;{name}&quot;? Games played with it stay as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a Folder of Pictures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists and decks ({patterns});;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a List or a Deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved {path}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DeckAdder</name>
    <message>
        <source>Adding a Deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already a deck named &quot;{name}&quot;. Replace its cards with these? Games played with it stay as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep Both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Added &quot;{name}&quot;. Please note: {notes}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DeckChooser</name>
    <message>
        <source>Your Decks…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit This Deck…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;move This Deck…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deck</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DeckEditor</name>
    <message>
        <source>Edit Deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Front spoken in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Back spoken in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names as Words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pair each picture with its file&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap Sides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw away your changes to this deck?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw Away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{pairs}. Type, paste from a spreadsheet, or drop a picture on a cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures ({patterns})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Reading %n picture(s)…</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) cannot be a pair, and will be left out.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Save Anyway</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DecksPage</name>
    <message>
        <source>Decks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hardest Pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the Menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit a Copy…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>EditTable</name>
    <message>
        <source>Pairs</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>EncodingBox</name>
    <message>
        <source>Western European</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Central European</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greek</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thai</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Korean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Western European (Mac)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Exporting %n game(s)…</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %n game(s) to {path}.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n damaged record(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Faults</name>
    <message>
        <source>Something went wrong ({error}). Your game is kept. Details are in {log}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something went wrong ({error}).</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Line {number} reads: {text}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} could not be saved: {cause}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GameEditor</name>
    <message>
        <source>The game&apos;s text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table deck, bottom to top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table cards, cards each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line}: {cause}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GamesTab</name>
    <message>
        <source>Finished games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players and scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish a game, and it will show here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Game…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this game from the history? This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GridModel</name>
    <message>
        <source>Left out as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}: Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}: Front</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}: Both cards</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HardestTab</name>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal These</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hardest pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play with this deck, and the pairs that slip away will show here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>in {missed} of %n game(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HostPage</name>
    <message>
        <source>Invite your friends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On their computer, each friend chooses Join a Friend and types their code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If this table is not in their list, they type its address: {address}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>InstructionsDialog</name>
    <message>
        <source>Instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Topics</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>JoinPage</name>
    <message>
        <source>Join a friend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host sees it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables on this network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if the table is not in the list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the host. On their computer, they choose Continue too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{game} with {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are in. The game of {game} starts when everyone has joined.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LanguageBox</name>
    <message>
        <source>This computer&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>buddy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>beginner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>casual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sharp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>master</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>easy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>medium</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>perfect</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ListDialog</name>
    <message>
        <source>Add a Word List</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste or type one pair a line:
cat, kedi
dog, köpek</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list&apos;s cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deck &amp;name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Separator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Front column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Back column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first row is a &amp;header</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Show &amp;only the %n row(s) left out</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Read {pairs}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click a cell to mend it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n column(s) not used.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Lists</name>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>There is no game to continue. Choose one to start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game&apos;s record is damaged or gone, so it cannot be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your latest games or changes could not be saved in {folder}, and will be lost if you close now. While the window is open, Card Suite keeps trying to save them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close Anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card Suite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{game} – Card Suite</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MeetingPlace</name>
    <message>
        <source>On this network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over the internet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over the internet, you meet at {server}, as set in Settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over the internet, you meet at relay.magic-wormhole.io, a public server that the author of magic-wormhole runs as a favour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It sees your internet addresses and when you play. Names and cards are encrypted.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Memory</name>
    <message>
        <source>A new best!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not a single lapse. Wonderful!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You found every pair. Well done!</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Par is %n turn(s): about what a perfect memory needs.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have played on %n day(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>{name} did not get a turn this time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{name} remembered %n pair(s), and let none slip.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} found %n pair(s). Well played!</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>{name} let no match slip: the cards just fell the other way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Good try, {name}!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row {row}, column {column}</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n in a row!</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>{pairs} · {turns}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shuffled in secret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>This deck has only %n pair(s), so the board is smaller.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>{card}, at {place}</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Done in %n turn(s) and {time}</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>{names} found the most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games won: {score}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recalled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lucky</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lapses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recalled: you remembered where the partner was. Lucky: you found it by chance. A lapse: a match had been shown, but slipped away. Everybody has those!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other pairs were the last two cards, or were found with help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a good look, and remember where they are!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A helping hand: try {places}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is choosing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now find its partner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn over a card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A match!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} goes again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} turned a known card, to show nothing new. Click to go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} turned a known card on purpose, to show you nothing new.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No match. Click or press Space to go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No match this time. Remember where they are!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its partner is at {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have seen this card&apos;s partner. Ask again to see where.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This card&apos;s partner has not been shown yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a pair at {0} and {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have seen both cards of a pair. Ask again to see where.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No whole pair has been shown yet. Try a new card.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MemoryBoard</name>
    <message>
        <source>Cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>face down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>taken by {name}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MemoryForm</name>
    <message numerus="yes">
        <source>%n picture pair(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Little ones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Easy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How big a game?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no peek</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One pair a turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow hints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speak the cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Deal number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A &amp;miss stays up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pee&amp;k at the start</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MemoryProgress</name>
    <message>
        <source>Best solo games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Par</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play Memory alone to set a best game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with hints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}: chances remembered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chances remembered</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MemoryReview</name>
    <message>
        <source>Next turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Lapse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn {number} of {total}: {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} and {1}. {2}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recalled: the second card had been seen, and was remembered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found with a hint or the helping hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forced: only one new card was left, so it had to be the partner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lucky: the second card had never been seen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lapse: {card} came first, and its partner was seen {turns[0]}, at {places[0]}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lapse: a whole pair had been seen, {turns[0]} at {places[0]}, and {turns[1]} at {places[1]}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A repeat: both cards had been seen before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fair miss: nobody could have known where the partner was.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on turn {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the peek</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MenuBar</name>
    <message>
        <source>&amp;Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open Shedding File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the &amp;Menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;xit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Larger Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Smaller Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Usual Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Card Suite</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MenuPage</name>
    <message>
        <source>One game of Memory, the same for everyone. Earn three stars!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play with a friend who has a game open on another computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join a Friend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved Games…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card Suite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pull up a chair and choose a game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{game} with {players}, {when}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Middle</name>
    <message>
        <source>card {number} of {total}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true: it lands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>false: to the bin</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NameDialog</name>
    <message>
        <source>New name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Nobody</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Former player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PaceBox</name>
    <message>
        <source>until I click</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>How to Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PairsDialog</name>
    <message>
        <source>{0} and {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{pair}: missed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Pile</name>
    <message>
        <source>Click to list all the cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{pile}: {cards}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This pile is empty.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Piles</name>
    <message>
        <source>Table deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>receives</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PlayArea</name>
    <message>
        <source>Rematch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pairs of this game</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PlayerPanel</name>
    <message>
        <source>{figures}, with a helping hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}: {figures}, playing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}: {figures}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>playing</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PlayersTab</name>
    <message>
        <source>Wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Losses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish a game, and its players will show here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play against someone to start a head-to-head record.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename or Merge…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Player…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} (computer)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a new name, or another player&apos;s name to merge the two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename or Merge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge {old} into {new}, so that they are one player? This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete &quot;{name}&quot; and their games? Finished games with other people stay in those people&apos;s records, without the name. This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PrintDialog</name>
    <message>
        <source>Print to PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Backs, for printing on both sides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A list of the &amp;answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The cards fill %n sheet(s). Print at actual size, and for backs, turn the paper over its long edge.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved {path}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>{deck}: the answers</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More Options</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RecallChart</name>
    <message>
        <source>Chances remembered: {early} at first, and {late} lately.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game or two of Memory will start this chart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hollow: helped</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ResultSheet</name>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n star(s) of 3</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A trophy</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SavedGamesDialog</name>
    <message>
        <source>Saved Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard this unfinished game? It cannot be brought back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SeatPicker</name>
    <message>
        <source>Add a Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Just me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A helping hand lights up a match that has been shown, unless its player is ahead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buddy keeps the game close by remembering more or less. It knows only cards that have been shown.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SeatRow</name>
    <message>
        <source>Picture of player {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player {number} is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer: {level}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A friend on another computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Helping hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A helping hand for player {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A friend</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SeparatorBox</name>
    <message>
        <source>Choose one, or type your own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comma</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equals sign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several spaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green felt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue linen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Burgundy velvet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walnut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classic back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Night back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Garden back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sunny back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four-colour suits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Large-index cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reduced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Text size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>M&amp;otion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A &amp;miss stays up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the public one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where friends meet over the internet, like ws://example.org:4000/v1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mail&amp;box server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave matched pairs face up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number the rows and columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mute</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Shedding</name>
    <message>
        <source>Open a Shedding Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A close finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Big numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GIVE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TAKE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second player</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{player} gives %n card(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{player} takes %n card(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>{comparison} is true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{comparison} is false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{comparison}, so {card} goes to the bin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{comparison}, so {card} goes to the second player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{comparison}, so {card} goes to the first player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cards are dealt. Press Space to play, or the right arrow for one step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn {turn}: the card drawn is {card}. {order}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The giver has only %n card(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Lands: {comparison}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bin: {comparison}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{turn}. {order}</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>A draw, with %n card(s) in the bin</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{player} wins, with %n card(s) in the bin</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The players have no cards, so there are no turns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table deck is empty, so there are no turns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The winner has no cards left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table deck is used up, and the decks are equal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table deck is used up, so the smaller deck wins.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SheddingPage</name>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the &amp;Game As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the &amp;Trace…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check a Program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shedding Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A random game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has changed, but the table shows what you are writing here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A homework program may not be able to read this file. Save writes the strict format: the counts, and then one card a line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game that your program fails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend the error in the game before you save it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the Trace</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Sounds</name>
    <message>
        <source>There is no sound, because these system libraries are missing: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no sound, because the sound extra is not installed. {remedy}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no sound, because Qt Multimedia did not load: {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no sound, because no audio device was found.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Sources</name>
    <message>
        <source>Two players try to get rid of their cards, and a file fixes every move. Open one, or drop it on this window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch a game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or try a sample:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A &amp;File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A &amp;Random Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Game That You Were &amp;Writing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Write a Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Check a Program…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample: {title}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>This computer has no voice for {language}, so those cards are not spoken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards cannot be spoken, because Qt&apos;s speech module did not load: {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards cannot be spoken, because no speech engine works on this computer. On Linux, install speech-dispatcher and espeak-ng. {cause}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>This record is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Solo, in %n turn(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hints</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StatisticsPage</name>
    <message>
        <source>Statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a &amp;Spreadsheet (CSV)…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV with &amp;Commas…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV with Semi&amp;colons…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a &amp;Program (JSON)…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the Menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TicTacToe</name>
    <message>
        <source>empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X, {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>O, {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get three in a row: across, down or corner to corner.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TicTacToeBoard</name>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bin</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Times</name>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>{fraction} seconds</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TransportButton</name>
    <message>
        <source>{action} ({keys})</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TurnPage</name>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hint from what has been shown so far (H)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new game of {game}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Turns</name>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n draw(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>{name}&apos;s turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It&apos;s a draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Getting the cards…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for {names}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Variants</name>
    <message>
        <source>helping hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buddy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one pair a turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>played before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>peek</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Viewer</name>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teaching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steady</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brisk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back one turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back one card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward one card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward one turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>of {turns} · step {step} of {steps}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WaitingSheet</name>
    <message>
        <source>The game goes on by itself when the connection is back. Anyone who has closed it chooses Continue on the menu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let a Computer Play for {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play for {name} Here</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WonPairs</name>
    <message>
        <source>Click to see the pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won by {name}: {pairs}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>_Model</name>
    <message>
        <source>Front</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>_Slip</name>
    <message>
        <source>Making a code…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the code of player {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for player {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} has joined</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready to play</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>

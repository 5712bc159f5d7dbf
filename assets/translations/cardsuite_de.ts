<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name></name>
    <message>
        <source>Install Card Suite again.</source>
        <translation>Installiere Card Suite noch einmal.</translation>
    </message>
    <message>
        <source>In the Card Suite folder, run: {command}</source>
        <translation>Führe im Ordner von Card Suite aus: {command}</translation>
    </message>
    <message>
        <source>the name &quot;{name}&quot; is longer than {limit} characters</source>
        <translation>der Name „{name}“ ist länger als {limit} Zeichen</translation>
    </message>
    <message>
        <source>the name &quot;{name}&quot; holds a control character</source>
        <translation>der Name „{name}“ enthält ein Steuerzeichen</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>das ist ein Ordner, keine Datei</translation>
    </message>
    <message>
        <source>the file is too large: the limit is {size} MiB</source>
        <translation>die Datei ist zu groß: erlaubt sind {size} MiB</translation>
    </message>
    <message>
        <source>no such file or folder</source>
        <translation>Datei oder Ordner nicht gefunden</translation>
    </message>
    <message>
        <source>permission denied</source>
        <translation>Zugriff verweigert</translation>
    </message>
    <message>
        <source>{cause}</source>
        <translation>{cause}</translation>
    </message>
    <message>
        <source>this is not a text file</source>
        <translation>das ist keine Textdatei</translation>
    </message>
    <message>
        <source>with --mailbox this computer serves nothing, so it takes no --listen</source>
        <translation>mit --mailbox stellt dieser Computer nichts bereit, daher passt --listen nicht dazu</translation>
    </message>
    <message>
        <source>a game with guests is shuffled in secret, so it takes no --deal</source>
        <translation>ein Spiel mit Gästen wird geheim gemischt, deshalb geht --deal hier nicht</translation>
    </message>
    <message>
        <source>--start-at is 1 to {limit}</source>
        <translation>--start-at liegt zwischen 1 und {limit}</translation>
    </message>
    <message>
        <source>a class&apos;s --pace is a number of seconds</source>
        <translation>für eine Klasse ist --pace eine Zahl von Sekunden</translation>
    </message>
    <message>
        <source>--columns and --separator go with --deck</source>
        <translation>--columns und --separator gehen nur mit --deck</translation>
    </message>
    <message>
        <source>{name} was skipped: {cause}</source>
        <translation>{name} wurde übersprungen: {cause}</translation>
    </message>
    <message>
        <source>{error} ({note})</source>
        <translation>{error} ({note})</translation>
    </message>
    <message>
        <source>the deck&apos;s name was shortened to {limit} characters</source>
        <translation>der Name des Kartensatzes wurde auf {limit} Zeichen gekürzt</translation>
    </message>
    <message>
        <source>{name} looks the same as {other}</source>
        <translation>{name} sieht genauso aus wie {other}</translation>
    </message>
    <message>
        <source>too long: a card holds {limit} characters</source>
        <translation>zu lang: auf eine Karte passen {limit} Zeichen</translation>
    </message>
    <message>
        <source>a repeat of row {row}</source>
        <translation>Wiederholung von Zeile {row}</translation>
    </message>
    <message>
        <source>only half a pair: &quot;{text}&quot;</source>
        <extracomment>A row that has only one of its two cards.</extracomment>
        <translation>nur ein halbes Paar: „{text}“</translation>
    </message>
    <message>
        <source>too long: a picture&apos;s name holds {limit} characters</source>
        <translation>zu lang: der Name eines Bildes fasst {limit} Zeichen</translation>
    </message>
    <message>
        <source>a deck needs at least {least} pairs; this has {found}</source>
        <translation>ein Kartensatz braucht mindestens {least} Paare; dieser hat {found}</translation>
    </message>
    <message>
        <source>a deck needs two pairs that have no card in common</source>
        <translation>ein Kartensatz braucht zwei Paare, die keine Karte gemeinsam haben</translation>
    </message>
    <message>
        <source>the list is too long: the limit is {limit} pairs</source>
        <translation>die Liste ist zu lang: erlaubt sind {limit} Paare</translation>
    </message>
    <message>
        <source>too many pictures: the limit is {limit}</source>
        <translation>zu viele Bilder: erlaubt sind {limit}</translation>
    </message>
    <message>
        <source>Sums to 10</source>
        <extracomment>Sums whose answer is at most this number, not the ways to make it.</extracomment>
        <translation>Plus bis 10</translation>
    </message>
    <message>
        <source>Sums to 20</source>
        <extracomment>Sums whose answer is at most this number, not the ways to make it.</extracomment>
        <translation>Plus bis 20</translation>
    </message>
    <message>
        <source>Times tables</source>
        <translation>Einmaleins</translation>
    </message>
    <message>
        <source>Capital and small letters</source>
        <translation>Groß- und Kleinbuchstaben</translation>
    </message>
    <message>
        <source>Numbers with dots</source>
        <translation>Zahlen und Punkte</translation>
    </message>
    <message>
        <source>Clocks</source>
        <translation>Uhren</translation>
    </message>
    <message>
        <source>Fractions</source>
        <translation>Brüche</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>Apfel</translation>
    </message>
    <message>
        <source>balloon</source>
        <translation>Luftballon</translation>
    </message>
    <message>
        <source>bee</source>
        <translation>Biene</translation>
    </message>
    <message>
        <source>boat</source>
        <translation>Boot</translation>
    </message>
    <message>
        <source>butterfly</source>
        <translation>Schmetterling</translation>
    </message>
    <message>
        <source>car</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>cat</source>
        <translation>Katze</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>Krone</translation>
    </message>
    <message>
        <source>duck</source>
        <translation>Ente</translation>
    </message>
    <message>
        <source>elephant</source>
        <translation>Elefant</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>Fisch</translation>
    </message>
    <message>
        <source>flower</source>
        <translation>Blume</translation>
    </message>
    <message>
        <source>frog</source>
        <translation>Frosch</translation>
    </message>
    <message>
        <source>house</source>
        <translation>Haus</translation>
    </message>
    <message>
        <source>key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>ladybird</source>
        <translation>Marienkäfer</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>Mond</translation>
    </message>
    <message>
        <source>mushroom</source>
        <translation>Pilz</translation>
    </message>
    <message>
        <source>owl</source>
        <translation>Eule</translation>
    </message>
    <message>
        <source>rainbow</source>
        <translation>Regenbogen</translation>
    </message>
    <message>
        <source>rocket</source>
        <translation>Rakete</translation>
    </message>
    <message>
        <source>snail</source>
        <translation>Schnecke</translation>
    </message>
    <message>
        <source>star</source>
        <translation>Stern</translation>
    </message>
    <message>
        <source>sun</source>
        <translation>Sonne</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>Schirm</translation>
    </message>
    <message>
        <source>Playing cards</source>
        <translation>Spielkarten</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>it is over {limit} MB</source>
        <translation>die Datei ist größer als {limit} MB</translation>
    </message>
    <message>
        <source>it is over {limit} pixels wide or high</source>
        <translation>das Bild ist breiter oder höher als {limit} Pixel</translation>
    </message>
    <message>
        <source>it is over {limit} megapixels</source>
        <translation>das Bild hat mehr als {limit} Megapixel</translation>
    </message>
    <message>
        <source>it is not in a format that can be read, such as JPEG or PNG</source>
        <translation>das Bild hat kein lesbares Format wie JPEG oder PNG</translation>
    </message>
    <message>
        <source>it is too large for this computer&apos;s memory</source>
        <translation>das Bild ist zu groß für den Arbeitsspeicher dieses Computers</translation>
    </message>
    <message>
        <source>it is damaged or cut short</source>
        <translation>die Datei ist beschädigt oder unvollständig</translation>
    </message>
    <message>
        <source>this kind of document is not read: copy the list, and paste it</source>
        <translation>diese Art von Dokument wird nicht gelesen: kopiere die Liste und füge sie ein</translation>
    </message>
    <message>
        <source>this kind of spreadsheet is not read: export it as Excel or CSV</source>
        <translation>diese Art von Tabelle wird nicht gelesen: Exportiere sie als Excel- oder CSV-Datei</translation>
    </message>
    <message>
        <source>archives are not read: unpack it, and open the list or folder in it</source>
        <translation>Archive werden nicht gelesen: Entpacke das Archiv und öffne die Liste oder den Ordner darin</translation>
    </message>
    <message>
        <source>{kind}: {way_out}</source>
        <translation>{kind}: {way_out}</translation>
    </message>
    <message>
        <source>the list is too long: the limit is {limit} lines</source>
        <translation>die Liste ist zu lang: die Grenze liegt bei {limit} Zeilen</translation>
    </message>
    <message>
        <source>the list is too large: the limit is {size} MiB</source>
        <translation>die Liste ist zu groß: erlaubt sind {size} MiB</translation>
    </message>
    <message>
        <source>there is no column {column}: the last is {last}</source>
        <translation>es gibt keine Spalte {column}: die letzte ist {last}</translation>
    </message>
    <message>
        <source>not in the table: &quot;{text}&quot;</source>
        <extracomment>A table here has rows and columns.</extracomment>
        <translation>nicht in der Tabelle: „{text}“</translation>
    </message>
    <message>
        <source>a heading: &quot;{text}&quot;</source>
        <translation>Überschrift: „{text}“</translation>
    </message>
    <message>
        <source>the header: &quot;{text}&quot;</source>
        <translation>Kopfzeile: „{text}“</translation>
    </message>
    <message>
        <source>there is no sheet &quot;{name}&quot;; the sheets are: {names}</source>
        <translation>es gibt kein Blatt „{name}“; die Blätter sind: {names}</translation>
    </message>
    <message>
        <source>this spreadsheet has a password: save a copy without one</source>
        <translation>diese Tabelle hat ein Passwort: Speichere eine Kopie ohne Passwort</translation>
    </message>
    <message>
        <source>this file is damaged, or is no spreadsheet: save it as CSV</source>
        <translation>diese Datei ist beschädigt oder keine Tabelle: Speichere sie als CSV</translation>
    </message>
    <message>
        <source>the spreadsheet is too large, has a stray cell far from the rest, or is damaged: copy the list to a new one</source>
        <translation>die Tabelle ist zu groß, hat eine einzelne Zelle weit abseits oder ist beschädigt: Kopiere die Liste in eine neue</translation>
    </message>
    <message>
        <source>this deck file is damaged: ask for it again</source>
        <translation>diese Kartensatz-Datei ist beschädigt: Lass sie dir noch einmal schicken</translation>
    </message>
    <message>
        <source>this deck file needs a newer version of Card Suite</source>
        <translation>diese Kartensatz-Datei braucht eine neuere Version von Card Suite</translation>
    </message>
    <message>
        <source>long names on cards were shortened to {limit} characters</source>
        <translation>lange Namen auf Karten wurden auf {limit} Zeichen gekürzt</translation>
    </message>
    <message>
        <source>the sound of &quot;{name}&quot; is damaged, and was skipped</source>
        <translation>der Ton von „{name}“ ist beschädigt und wurde übersprungen</translation>
    </message>
    <message>
        <source>the deck is too large for one file: the limit is {size} MiB</source>
        <translation>der Kartensatz ist zu groß für eine Datei: erlaubt sind {size} MiB</translation>
    </message>
    <message>
        <source>other sheets were left out: {names}</source>
        <translation>weitere Blätter wurden ausgelassen: {names}</translation>
    </message>
    <message>
        <source>these sounds are not in the list&apos;s folder: {names}</source>
        <translation>diese Töne liegen nicht im Ordner der Liste: {names}</translation>
    </message>
    <message>
        <source>only the first {limit} sounds were kept</source>
        <translation>nur die ersten {limit} Töne wurden übernommen</translation>
    </message>
    <message>
        <source>row {row}: left out, {cause}</source>
        <translation>Zeile {row} ausgelassen ({cause})</translation>
    </message>
    <message>
        <source>columns read: {used}; left out: {unused}</source>
        <translation>gelesene Spalten: {used}; ausgelassen: {unused}</translation>
    </message>
    <message>
        <source>a game has {low} to {high} pairs</source>
        <translation>ein Spiel hat {low} bis {high} Paare</translation>
    </message>
    <message>
        <source>a deal number is 0 to {high}</source>
        <translation>Spielnummern gehen von 0 bis {high}</translation>
    </message>
    <message>
        <source>a peek is 0 to {limit} seconds</source>
        <translation>die Vorschau dauert 0 bis {limit} Sekunden</translation>
    </message>
    <message>
        <source>the pace is 0 to {limit} seconds, or &quot;click&quot;</source>
        <translation>das Tempo ist 0 bis {limit} Sekunden oder &quot;click&quot;</translation>
    </message>
    <message>
        <source>a player needs a name other than &quot;Nobody&quot;</source>
        <translation>wer mitspielt, braucht einen anderen Namen als „Niemand“</translation>
    </message>
    <message>
        <source>this game needs a second player: a name or a computer</source>
        <translation>dieses Spiel braucht einen zweiten Spieler: einen Namen oder einen Computer</translation>
    </message>
    <message>
        <source>this game seats at most {limit} players</source>
        <translation>dieses Spiel hat Platz für höchstens {limit} Spieler</translation>
    </message>
    <message>
        <source>two players are named &quot;{name}&quot;: change one name</source>
        <translation>zwei Spieler heißen „{name}“: Ändere einen der Namen</translation>
    </message>
    <message>
        <source>there is no level &quot;{level}&quot;: the levels are {levels}</source>
        <translation>die Stufe „{level}“ gibt es nicht: zur Wahl stehen {levels}</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is to be helped, but is not a player</source>
        <translation>„{name}“ soll Hilfe bekommen, spielt aber nicht mit</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>the file has no numbers: a game starts with a line of two counts</source>
        <translation>die Datei enthält keine Zahlen: Ein Spiel beginnt mit einer Zeile mit zwei Anzahlen</translation>
    </message>
    <message>
        <source>two counts are needed: the table deck&apos;s size and each player&apos;s</source>
        <extracomment>A deck here is a player&apos;s or the table&apos;s pile in the shedding game.</extracomment>
        <translation>zwei Anzahlen sind nötig: die Karten im Tischstapel und die Karten pro Spieler</translation>
    </message>
    <message>
        <source>too few cards: expected {expected}, found {found}</source>
        <translation>zu wenige Karten: {expected} erwartet, {found} gefunden</translation>
    </message>
    <message>
        <source>too many cards: expected {expected}, found {found}</source>
        <translation>zu viele Karten: {expected} erwartet, {found} gefunden</translation>
    </message>
    <message>
        <source>the count &quot;{text}&quot; is out of range: counts are 0 to {limit}</source>
        <translation>die Anzahl „{text}“ ist nicht erlaubt: Anzahlen gehen von 0 bis {limit}</translation>
    </message>
    <message>
        <source>a card cannot be 0</source>
        <translation>eine Karte darf nicht 0 sein</translation>
    </message>
    <message>
        <source>the card &quot;{text}&quot; is out of range: cards are -{limit} to {limit}</source>
        <translation>die Karte „{text}“ ist nicht erlaubt: Karten gehen von -{limit} bis {limit}</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is ambiguous: write a card without a thousands separator, and put a space between cards</source>
        <translation>„{text}“ ist nicht eindeutig: Schreibe Karten ohne Tausendertrennzeichen und setze Leerzeichen dazwischen</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is a fraction, not a whole number</source>
        <translation>„{text}“ ist eine Bruchzahl, keine ganze Zahl</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is not a whole number</source>
        <translation>„{text}“ ist keine ganze Zahl</translation>
    </message>
    <message>
        <source>Everyday games</source>
        <translation>Gewöhnliche Spiele</translation>
    </message>
    <message>
        <source>One to three cards each</source>
        <translation>Je eine bis drei Karten</translation>
    </message>
    <message>
        <source>Equal cards</source>
        <translation>Gleiche Karten</translation>
    </message>
    <message>
        <source>Negative cards</source>
        <translation>Negative Karten</translation>
    </message>
    <message>
        <source>Turns that move many cards</source>
        <extracomment>A turn is one player&apos;s go, not a round of a class.</extracomment>
        <translation>Züge mit vielen Karten</translation>
    </message>
    <message>
        <source>A giver with too few cards</source>
        <translation>Geber mit zu wenigen Karten</translation>
    </message>
    <message>
        <source>Each way of ending</source>
        <translation>Jedes mögliche Spielende</translation>
    </message>
    <message>
        <source>No turns to play</source>
        <translation>Spiele ohne Züge</translation>
    </message>
    <message>
        <source>The largest values</source>
        <translation>Die größten Werte</translation>
    </message>
    <message>
        <source>The largest decks</source>
        <extracomment>A deck here is a player&apos;s or the table&apos;s pile in the shedding game.</extracomment>
        <translation>Die größten Stapel</translation>
    </message>
    <message>
        <source>Your own games</source>
        <translation>Deine eigenen Spiele</translation>
    </message>
    <message>
        <source>a folder must hold 1 to {limit} games</source>
        <translation>ein Ordner muss 1 bis {limit} Spiele enthalten</translation>
    </message>
    <message>
        <source>a different file is already there</source>
        <translation>dort liegt schon eine andere Datei</translation>
    </message>
    <message>
        <source>equal cards land</source>
        <translation>auch gleiche Karten auf dem Stapel landen</translation>
    </message>
    <message>
        <source>cards are compared by size, without their signs</source>
        <translation>Karten nach ihrem Betrag verglichen werden, also ohne Vorzeichen</translation>
    </message>
    <message>
        <source>every deck is read from top to bottom</source>
        <extracomment>A deck here is a player&apos;s or the table&apos;s pile in the shedding game.</extracomment>
        <translation>jeder Stapel von oben nach unten gelesen wird</translation>
    </message>
    <message>
        <source>the table deck is read from top to bottom</source>
        <translation>der Tischstapel von oben nach unten gelesen wird</translation>
    </message>
    <message>
        <source>the players&apos; decks are read from top to bottom</source>
        <translation>die Stapel der Spieler von oben nach unten gelesen werden</translation>
    </message>
    <message>
        <source>the second player starts, or a card&apos;s sign is read the other way</source>
        <translation>Spieler 2 beginnt oder das Vorzeichen einer Karte umgekehrt gedeutet wird</translation>
    </message>
    <message>
        <source>the receiver&apos;s top card is not read again after a card lands</source>
        <translation>die oberste Karte des Empfängers nicht neu gelesen wird, nachdem eine Karte gelandet ist</translation>
    </message>
    <message>
        <source>a giver with too few cards gives none</source>
        <translation>ein Geber mit zu wenigen Karten gar keine gibt</translation>
    </message>
    <message>
        <source>play stops at a giver with too few cards, before any are given</source>
        <translation>bei einem Geber mit zu wenigen Karten Schluss ist, bevor er eine gibt</translation>
    </message>
    <message>
        <source>a giver with too few cards bins the cards that it lacks</source>
        <extracomment>The bin is the discard pile, not a rubbish bin.</extracomment>
        <translation>ein Geber mit zu wenigen Karten die fehlenden auf die Ablage legt</translation>
    </message>
    <message>
        <source>the giver has too few cards, and its empty deck is read</source>
        <translation>der Geber zu wenige Karten hat und sein leerer Stapel gelesen wird</translation>
    </message>
    <message>
        <source>play goes on after a deck is empty</source>
        <translation>es trotz eines leeren Stapels weitergeht</translation>
    </message>
    <message>
        <source>play goes on after a deck is empty, and nothing lands on it</source>
        <translation>es trotz eines leeren Stapels weitergeht und nichts auf ihm landet</translation>
    </message>
    <message>
        <source>play goes on after a deck is empty, with 0 as its top card</source>
        <translation>es trotz eines leeren Stapels weitergeht und 0 als seine oberste Karte gilt</translation>
    </message>
    <message>
        <source>play goes on after a deck is empty, until it is asked for a card</source>
        <translation>es trotz eines leeren Stapels weitergeht, bis von ihm eine Karte verlangt wird</translation>
    </message>
    <message>
        <source>only one player&apos;s deck is tested for empty after a turn</source>
        <translation>nach einem Zug nur bei einem Spieler geprüft wird, ob sein Stapel leer ist</translation>
    </message>
    <message>
        <source>the wrong deck is tested for empty while one player gives</source>
        <translation>beim Geben eines Spielers der falsche Stapel darauf geprüft wird, ob er leer ist</translation>
    </message>
    <message>
        <source>one turn too many is played after a player&apos;s deck is empty</source>
        <translation>ein Zug zu viel gespielt wird, nachdem der Stapel eines Spielers leer ist</translation>
    </message>
    <message>
        <source>one turn too many is played after the table deck is empty</source>
        <translation>ein Zug zu viel gespielt wird, nachdem der Tischstapel leer ist</translation>
    </message>
    <message>
        <source>the last table card is never played</source>
        <translation>die letzte Tischkarte nie gespielt wird</translation>
    </message>
    <message>
        <source>counting stops at a large table card</source>
        <translation>bei einer großen Tischkarte nicht weitergezählt wird</translation>
    </message>
    <message>
        <source>a card is held in 16 bits</source>
        <translation>eine Karte in 16 Bit gespeichert wird</translation>
    </message>
    <message>
        <source>there are no turns to play</source>
        <translation>es keine Züge gibt</translation>
    </message>
    <message>
        <source>a deck grows past 1,000 cards</source>
        <translation>ein Stapel auf über 1000 Karten wächst</translation>
    </message>
    <message>
        <source>the table deck starts empty</source>
        <translation>der Tischstapel von Anfang an leer ist</translation>
    </message>
    <message>
        <source>Most likely, a card is drawn before the table deck is tested for empty.</source>
        <extracomment>Drawn means taken from the pile.</extracomment>
        <translation>Wahrscheinlich wird eine Karte gezogen, bevor geprüft wird, ob der Tischstapel leer ist.</translation>
    </message>
    <message>
        <source>Most likely, a deck holds only 1,000 cards. It needs room for 2,000.</source>
        <translation>Wahrscheinlich fasst ein Stapel nur 1000 Karten. Er braucht Platz für 2000.</translation>
    </message>
    <message>
        <source>the bin gets more than 100 cards</source>
        <extracomment>The bin is the discard pile, not a rubbish bin.</extracomment>
        <translation>mehr als 100 Karten auf der Ablage landen</translation>
    </message>
    <message>
        <source>a table card asks for far more cards than there are</source>
        <translation>eine Tischkarte viel mehr Karten verlangt, als es gibt</translation>
    </message>
    <message>
        <source>a table card asks for more than 1,000 cards</source>
        <translation>eine Tischkarte mehr als 1000 Karten verlangt</translation>
    </message>
    <message>
        <source>a card is above 1,000 or below -1,000</source>
        <translation>eine Karte über 1000 oder unter -1000 liegt</translation>
    </message>
    <message>
        <source>a deck starts with more than 100 cards</source>
        <translation>ein Stapel mit mehr als 100 Karten beginnt</translation>
    </message>
    <message>
        <source>the giver has too few cards</source>
        <translation>der Geber zu wenige Karten hat</translation>
    </message>
    <message>
        <source>Wrong answers</source>
        <translation>Falsche Antworten</translation>
    </message>
    <message>
        <source>Words around the right number</source>
        <translation>Text um die richtige Zahl</translation>
    </message>
    <message>
        <source>Crashes</source>
        <translation>Abstürze</translation>
    </message>
    <message>
        <source>No answer in time</source>
        <translation>Keine rechtzeitige Antwort</translation>
    </message>
    <message>
        <source>Too much output</source>
        <translation>Zu viel Ausgabe</translation>
    </message>
    <message>
        <source>{right} of {games} right ({percent}%)</source>
        <translation>{right} von {games} richtig ({percent}&#xa0;%)</translation>
    </message>
    <message>
        <source>{kind}: {count}</source>
        <translation>{kind}: {count}</translation>
    </message>
    <message>
        <source>Not tried, because it never answered: {count}</source>
        <translation>Nicht geprüft, weil es nie geantwortet hat: {count}</translation>
    </message>
    <message>
        <source>Print the number alone.</source>
        <translation>Gib nur die Zahl aus.</translation>
    </message>
    <message>
        <source>{one}, and {other}</source>
        <translation>{one} und {other}</translation>
    </message>
    <message>
        <source>{count} of your {total} failures are those of a game in which {mistake}.</source>
        <translation>{count} deiner {total} Fehlschläge passen zu einem Spiel, in dem {mistake}.</translation>
    </message>
    <message>
        <source>{count} of your {total} wrong answers are those of a game in which {mistake}.</source>
        <translation>{count} deiner {total} falschen Antworten passen zu einem Spiel, in dem {mistake}.</translation>
    </message>
    <message>
        <source>Your answers are those of a game in which {mistake}.</source>
        <translation>Deine Antworten passen zu einem Spiel, in dem {mistake}.</translation>
    </message>
    <message>
        <source>It goes wrong only in games in which {case}.</source>
        <translation>Fehler gibt es nur bei Spielen, in denen {case}.</translation>
    </message>
    <message>
        <source>{count} of your {total} failures are in games in which {case}.</source>
        <translation>{count} deiner {total} Fehlschläge gibt es bei Spielen, in denen {case}.</translation>
    </message>
    <message>
        <source>{sentence} {next}</source>
        <translation>{sentence} {next}</translation>
    </message>
    <message>
        <source>Another fault shows in a second game. Cards in it: {count}.</source>
        <translation>Ein zweites Spiel zeigt einen weiteren Fehler. Karten darin: {count}.</translation>
    </message>
    <message>
        <source>status {status}</source>
        <translation>Status {status}</translation>
    </message>
    <message>
        <source>signal {signal}</source>
        <translation>Signal {signal}</translation>
    </message>
    <message>
        <source>crashed ({how}{said})</source>
        <translation>ist abgestürzt ({how}{said})</translation>
    </message>
    <message>
        <source>did not finish in time</source>
        <translation>ist nicht rechtzeitig fertig geworden</translation>
    </message>
    <message>
        <source>printed too much</source>
        <translation>hat zu viel ausgegeben</translation>
    </message>
    <message>
        <source>printed &quot;{output}&quot;</source>
        <translation>hat „{output}“ ausgegeben</translation>
    </message>
    <message>
        <source>printed nothing</source>
        <translation>hat nichts ausgegeben</translation>
    </message>
    <message>
        <source>The answer is {answer}, and your program {did}.</source>
        <translation>Die Antwort ist {answer}, und dein Programm {did}.</translation>
    </message>
    <message>
        <source>was stopped for using over {size} GiB of memory</source>
        <translation>wurde gestoppt, weil es mehr als {size} GiB Speicher belegte</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; could not be run: {cause}</source>
        <translation>„{name}“ ließ sich nicht ausführen: {cause}</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is not the address of a server, like ws://example.org:4000/v1</source>
        <translation>„{text}“ ist keine Serveradresse wie ws://example.org:4000/v1</translation>
    </message>
    <message>
        <source>type the address as the host sees it, like 192.168.1.5</source>
        <translation>gib die Adresse so ein, wie der Gastgeber sie sieht, etwa 192.168.1.5</translation>
    </message>
    <message>
        <source>Someone typed a wrong code, and was not let in. Here is a new one.</source>
        <translation>Jemand hat einen falschen Code eingegeben und kam nicht herein. Hier ist ein neuer.</translation>
    </message>
    <message>
        <source>That friend did not stay. Here is a new code.</source>
        <translation>Dein Gast ist nicht geblieben. Hier ist ein neuer Code.</translation>
    </message>
    <message>
        <source>The connection to the server was broken, so the old code no longer works. Here is a new one.</source>
        <translation>Die Verbindung zum Server war unterbrochen, darum gilt der alte Code nicht mehr. Hier ist ein neuer.</translation>
    </message>
    <message>
        <source>That friend has another version of Card Suite. You both need the same one.</source>
        <translation>Dein Gast hat eine andere Version von Card Suite. Ihr braucht beide dieselbe.</translation>
    </message>
    <message>
        <source>the server at {address} cannot be reached</source>
        <translation>der Server unter {address} ist nicht erreichbar</translation>
    </message>
    <message>
        <source>that code is wrong. The host now has a new one: ask for it</source>
        <translation>der Code ist falsch. Der Gastgeber hat jetzt einen neuen: Frag danach</translation>
    </message>
    <message>
        <source>no game has that code. A code works only once: ask for the one that is shown now</source>
        <translation>zu diesem Code gibt es kein Spiel. Ein Code gilt nur einmal: Frag nach dem, der jetzt angezeigt wird</translation>
    </message>
    <message>
        <source>no game was found on this network</source>
        <translation>in diesem Netzwerk wurde kein Spiel gefunden</translation>
    </message>
    <message>
        <source>nothing answers at that address. Check it, and the connection</source>
        <translation>unter dieser Adresse antwortet niemand. Prüfe die Adresse und die Verbindung</translation>
    </message>
    <message>
        <source>the host has another version of Card Suite. You both need the same one</source>
        <translation>der Gastgeber hat eine andere Version von Card Suite. Ihr braucht beide dieselbe</translation>
    </message>
    <message>
        <source>the server refuses connections, and says: {reason}</source>
        <translation>der Server lehnt Verbindungen ab und meldet: {reason}</translation>
    </message>
    <message>
        <source>the game has gone on without you: the host gave your seat away</source>
        <translation>das Spiel ist ohne dich weitergegangen: Der Gastgeber hat deinen Platz vergeben</translation>
    </message>
    <message>
        <source>the host has gone. Ask for a new code</source>
        <translation>der Gastgeber ist nicht mehr da. Frag nach einem neuen Code</translation>
    </message>
    <message>
        <source>Your games were saved by a newer Card Suite, so {path} is left untouched and nothing is being saved. Update Card Suite to use it.</source>
        <translation>Deine Spiele wurden mit einer neueren Version von Card Suite gespeichert. Deshalb bleibt {path} unverändert, und es wird nichts gespeichert. Aktualisiere Card Suite, um die Datei zu nutzen.</translation>
    </message>
    <message>
        <source>the folder has gone; its drive may be disconnected</source>
        <translation>der Ordner ist verschwunden; vielleicht ist sein Laufwerk getrennt</translation>
    </message>
    <message>
        <source>Nothing can be saved in {folder} just now ({cause}). Play on: while this window is open, everything is kept and will be saved as soon as it can be.</source>
        <translation>In {folder} lässt sich gerade nichts speichern ({cause}). Spiel ruhig weiter: Solange dieses Fenster offen ist, bleibt alles erhalten und wird gespeichert, sobald es geht.</translation>
    </message>
    <message>
        <source>The file of saved games was damaged, and has been rebuilt. Games recovered: {games}. The damaged file is kept as {path}.</source>
        <translation>Die Datei mit den gespeicherten Spielen war beschädigt und wurde neu aufgebaut. Gerettete Spiele: {games}. Die beschädigte Datei bleibt als {path} erhalten.</translation>
    </message>
    <message>
        <source>The file of saved games was missing, and has been rebuilt.</source>
        <translation>Die Datei mit den gespeicherten Spielen fehlte und wurde neu aufgebaut.</translation>
    </message>
    <message>
        <source>{repair} Games restored from the latest backup: {restored}.</source>
        <translation>{repair} Aus der letzten Sicherung wiederhergestellte Spiele: {restored}.</translation>
    </message>
    <message>
        <source>a deck needs a name</source>
        <translation>ein Kartensatz braucht einen Namen</translation>
    </message>
    <message>
        <source>there is already a deck named &quot;{name}&quot;</source>
        <translation>es gibt schon einen Kartensatz namens „{name}“</translation>
    </message>
    <message>
        <source>the data folder is in {name}, but there is no such user</source>
        <translation>der Datenordner liegt in {name}, aber diesen Benutzer gibt es nicht</translation>
    </message>
    <message>
        <source>this player has played against &quot;{name}&quot;, so the two cannot be one player</source>
        <translation>diese Person hat schon gegen „{name}“ gespielt, also können die beiden nicht dieselbe sein</translation>
    </message>
    <message>
        <source>there is no deck, file or folder named &quot;{name}&quot;; the decks are: {names}</source>
        <translation>es gibt keinen Kartensatz, keine Datei und keinen Ordner namens „{name}“; die Kartensätze sind: {names}</translation>
    </message>
    <message>
        <source>Memory</source>
        <extracomment>The name of the game of finding pairs, not a computer&apos;s memory.</extracomment>
        <translation>Memory</translation>
    </message>
    <message>
        <source>Find the pairs with friends, alone or against the computer.</source>
        <translation>Finde die Paare: mit Freunden, allein oder gegen den Computer.</translation>
    </message>
    <message>
        <source>Shedding Game</source>
        <extracomment>A card game whose players try to get rid of their cards.</extracomment>
        <translation>Ablegespiel</translation>
    </message>
    <message>
        <source>Open a game file and watch it, with every card explained.</source>
        <translation>Öffne eine Spieldatei und schau zu. Jede Karte wird erklärt.</translation>
    </message>
    <message>
        <source>Tic-Tac-Toe</source>
        <translation>Tic-Tac-Toe</translation>
    </message>
    <message>
        <source>Get three in a row before a friend or the computer does.</source>
        <extracomment>A row is a line of three marks.</extracomment>
        <translation>Schaffe drei in einer Reihe, gegen Freunde oder den Computer.</translation>
    </message>
    <message>
        <source>choose a program, or type the command that runs it</source>
        <translation>wähle ein Programm oder gib den Befehl ein, der es startet</translation>
    </message>
    <message>
        <source>to make a deck of pictures, drop the folder that holds them</source>
        <translation>für einen Kartensatz aus Bildern ziehe den Ordner mit den Bildern hierher</translation>
    </message>
    <message>
        <source>to make a deck of sounds, drop the folder that holds them</source>
        <translation>für einen Kartensatz aus Tönen ziehe den Ordner mit den Tönen hierher</translation>
    </message>
    <message>
        <source>this edition cannot read HEIC photos. Save the photo as JPEG first.</source>
        <translation>diese Ausgabe kann keine HEIC-Fotos lesen. Speichere das Foto zuerst als JPEG.</translation>
    </message>
    <message>
        <source>the HEIC decoder is not installed. Save the photo as JPEG first, or add the decoder. {remedy}</source>
        <translation>der HEIC-Decoder ist nicht installiert. Speichere das Foto zuerst als JPEG oder installiere den Decoder. {remedy}</translation>
    </message>
    <message>
        <source>the text is too long: the limit is {limit} characters</source>
        <translation>der Text ist zu lang: die Grenze liegt bei {limit} Zeichen</translation>
    </message>
    <message>
        <source>the text has too many lines: the limit is {limit}</source>
        <translation>der Text hat zu viele Zeilen: die Grenze liegt bei {limit}</translation>
    </message>
    <message>
        <source>a line is too long: the limit is {limit} characters</source>
        <translation>eine Zeile ist zu lang: die Grenze liegt bei {limit} Zeichen</translation>
    </message>
    <message>
        <source>a code with words comes from another version of Card Suite. You both need the same one</source>
        <translation>ein Code mit Wörtern stammt von einer anderen Version von Card Suite. Ihr braucht beide dieselbe</translation>
    </message>
    <message>
        <source>a code has nine digits, in three groups of three</source>
        <translation>ein Code hat neun Ziffern, in drei Dreiergruppen</translation>
    </message>
    <message>
        <source>a digit of that code is wrong. Check it with the host</source>
        <translation>eine Ziffer in diesem Code ist falsch. Frag beim Gastgeber nach</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is not an address to listen on, like 192.168.1.5</source>
        <translation>„{text}“ ist keine Adresse dieses Computers wie 192.168.1.5</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>Tiere</translation>
    </message>
    <message>
        <source>bat</source>
        <extracomment>The animal.</extracomment>
        <translation>Fledermaus</translation>
    </message>
    <message>
        <source>bear</source>
        <translation>Bär</translation>
    </message>
    <message>
        <source>camel</source>
        <translation>Kamel</translation>
    </message>
    <message>
        <source>cow</source>
        <translation>Kuh</translation>
    </message>
    <message>
        <source>crocodile</source>
        <translation>Krokodil</translation>
    </message>
    <message>
        <source>deer</source>
        <translation>Hirsch</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>Hund</translation>
    </message>
    <message>
        <source>flamingo</source>
        <translation>Flamingo</translation>
    </message>
    <message>
        <source>fox</source>
        <translation>Fuchs</translation>
    </message>
    <message>
        <source>giraffe</source>
        <translation>Giraffe</translation>
    </message>
    <message>
        <source>hedgehog</source>
        <translation>Igel</translation>
    </message>
    <message>
        <source>hen</source>
        <translation>Huhn</translation>
    </message>
    <message>
        <source>horse</source>
        <translation>Pferd</translation>
    </message>
    <message>
        <source>kangaroo</source>
        <translation>Känguru</translation>
    </message>
    <message>
        <source>lion</source>
        <translation>Löwe</translation>
    </message>
    <message>
        <source>monkey</source>
        <translation>Affe</translation>
    </message>
    <message>
        <source>mouse</source>
        <extracomment>The animal.</extracomment>
        <translation>Maus</translation>
    </message>
    <message>
        <source>panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>penguin</source>
        <translation>Pinguin</translation>
    </message>
    <message>
        <source>pig</source>
        <translation>Schwein</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>Hase</translation>
    </message>
    <message>
        <source>rhino</source>
        <translation>Nashorn</translation>
    </message>
    <message>
        <source>sheep</source>
        <translation>Schaf</translation>
    </message>
    <message>
        <source>snake</source>
        <translation>Schlange</translation>
    </message>
    <message>
        <source>squirrel</source>
        <translation>Eichhörnchen</translation>
    </message>
    <message>
        <source>zebra</source>
        <translation>Zebra</translation>
    </message>
    <message>
        <source>Dinosaurs and the sea</source>
        <translation>Dinos und Meer</translation>
    </message>
    <message>
        <source>tyrannosaurus</source>
        <translation>Tyrannosaurus</translation>
    </message>
    <message>
        <source>triceratops</source>
        <translation>Triceratops</translation>
    </message>
    <message>
        <source>stegosaurus</source>
        <translation>Stegosaurus</translation>
    </message>
    <message>
        <source>brachiosaurus</source>
        <translation>Brachiosaurus</translation>
    </message>
    <message>
        <source>pterodactyl</source>
        <translation>Flugsaurier</translation>
    </message>
    <message>
        <source>ankylosaurus</source>
        <translation>Ankylosaurus</translation>
    </message>
    <message>
        <source>spinosaurus</source>
        <translation>Spinosaurus</translation>
    </message>
    <message>
        <source>dinosaur egg</source>
        <translation>Dino-Ei</translation>
    </message>
    <message>
        <source>footprint</source>
        <translation>Fußabdruck</translation>
    </message>
    <message>
        <source>bone</source>
        <translation>Knochen</translation>
    </message>
    <message>
        <source>volcano</source>
        <translation>Vulkan</translation>
    </message>
    <message>
        <source>whale</source>
        <translation>Wal</translation>
    </message>
    <message>
        <source>shark</source>
        <translation>Hai</translation>
    </message>
    <message>
        <source>dolphin</source>
        <translation>Delfin</translation>
    </message>
    <message>
        <source>octopus</source>
        <translation>Krake</translation>
    </message>
    <message>
        <source>crab</source>
        <translation>Krabbe</translation>
    </message>
    <message>
        <source>seahorse</source>
        <translation>Seepferdchen</translation>
    </message>
    <message>
        <source>starfish</source>
        <translation>Seestern</translation>
    </message>
    <message>
        <source>jellyfish</source>
        <translation>Qualle</translation>
    </message>
    <message>
        <source>turtle</source>
        <translation>Schildkröte</translation>
    </message>
    <message>
        <source>seal</source>
        <extracomment>The animal.</extracomment>
        <translation>Robbe</translation>
    </message>
    <message>
        <source>lobster</source>
        <translation>Hummer</translation>
    </message>
    <message>
        <source>seashell</source>
        <translation>Muschel</translation>
    </message>
    <message>
        <source>pufferfish</source>
        <translation>Kugelfisch</translation>
    </message>
    <message>
        <source>anchor</source>
        <translation>Anker</translation>
    </message>
    <message>
        <source>lighthouse</source>
        <translation>Leuchtturm</translation>
    </message>
    <message>
        <source>Things that go, and space</source>
        <translation>Fahrzeuge und Weltall</translation>
    </message>
    <message>
        <source>aeroplane</source>
        <translation>Flugzeug</translation>
    </message>
    <message>
        <source>ambulance</source>
        <translation>Krankenwagen</translation>
    </message>
    <message>
        <source>bicycle</source>
        <translation>Fahrrad</translation>
    </message>
    <message>
        <source>bus</source>
        <translation>Bus</translation>
    </message>
    <message>
        <source>crane</source>
        <extracomment>The machine.</extracomment>
        <translation>Kran</translation>
    </message>
    <message>
        <source>digger</source>
        <translation>Bagger</translation>
    </message>
    <message>
        <source>fire engine</source>
        <translation>Feuerwehrauto</translation>
    </message>
    <message>
        <source>helicopter</source>
        <translation>Hubschrauber</translation>
    </message>
    <message>
        <source>hot-air balloon</source>
        <translation>Heißluftballon</translation>
    </message>
    <message>
        <source>motorbike</source>
        <translation>Motorrad</translation>
    </message>
    <message>
        <source>scooter</source>
        <translation>Roller</translation>
    </message>
    <message>
        <source>ship</source>
        <translation>Schiff</translation>
    </message>
    <message>
        <source>skateboard</source>
        <translation>Skateboard</translation>
    </message>
    <message>
        <source>submarine</source>
        <translation>U-Boot</translation>
    </message>
    <message>
        <source>tractor</source>
        <translation>Traktor</translation>
    </message>
    <message>
        <source>train</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>cable car</source>
        <translation>Seilbahn</translation>
    </message>
    <message>
        <source>alien</source>
        <translation>Außerirdischer</translation>
    </message>
    <message>
        <source>astronaut</source>
        <translation>Astronaut</translation>
    </message>
    <message>
        <source>comet</source>
        <translation>Komet</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Erde</translation>
    </message>
    <message>
        <source>flying saucer</source>
        <translation>Ufo</translation>
    </message>
    <message>
        <source>robot</source>
        <translation>Roboter</translation>
    </message>
    <message>
        <source>satellite</source>
        <translation>Satellit</translation>
    </message>
    <message>
        <source>Saturn</source>
        <translation>Saturn</translation>
    </message>
    <message>
        <source>telescope</source>
        <translation>Fernrohr</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Essen</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>Banane</translation>
    </message>
    <message>
        <source>bread</source>
        <translation>Brot</translation>
    </message>
    <message>
        <source>broccoli</source>
        <translation>Brokkoli</translation>
    </message>
    <message>
        <source>burger</source>
        <translation>Burger</translation>
    </message>
    <message>
        <source>cake</source>
        <translation>Kuchen</translation>
    </message>
    <message>
        <source>carrot</source>
        <translation>Karotte</translation>
    </message>
    <message>
        <source>cheese</source>
        <translation>Käse</translation>
    </message>
    <message>
        <source>cherries</source>
        <translation>Kirschen</translation>
    </message>
    <message>
        <source>chocolate</source>
        <translation>Schokolade</translation>
    </message>
    <message>
        <source>corn</source>
        <translation>Mais</translation>
    </message>
    <message>
        <source>croissant</source>
        <translation>Croissant</translation>
    </message>
    <message>
        <source>doughnut</source>
        <translation>Donut</translation>
    </message>
    <message>
        <source>egg</source>
        <translation>Ei</translation>
    </message>
    <message>
        <source>grapes</source>
        <translation>Trauben</translation>
    </message>
    <message>
        <source>ice cream</source>
        <translation>Eis</translation>
    </message>
    <message>
        <source>lemon</source>
        <translation>Zitrone</translation>
    </message>
    <message>
        <source>lollipop</source>
        <translation>Lutscher</translation>
    </message>
    <message>
        <source>milk</source>
        <translation>Milch</translation>
    </message>
    <message>
        <source>pear</source>
        <translation>Birne</translation>
    </message>
    <message>
        <source>peas</source>
        <translation>Erbsen</translation>
    </message>
    <message>
        <source>pineapple</source>
        <translation>Ananas</translation>
    </message>
    <message>
        <source>pizza</source>
        <translation>Pizza</translation>
    </message>
    <message>
        <source>pretzel</source>
        <translation>Brezel</translation>
    </message>
    <message>
        <source>soup</source>
        <translation>Suppe</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>Erdbeere</translation>
    </message>
    <message>
        <source>watermelon</source>
        <translation>Wassermelone</translation>
    </message>
    <message>
        <source>this computer does not let Card Suite listen for friends ({cause})</source>
        <translation>dieser Computer lässt Card Suite nicht auf Freunde warten ({cause})</translation>
    </message>
    <message>
        <source>the host has taken you out of the game</source>
        <translation>der Gastgeber hat dich aus dem Spiel genommen</translation>
    </message>
    <message>
        <source>the host has left</source>
        <translation>der Gastgeber ist gegangen</translation>
    </message>
    <message>
        <source>this game is now open in another tab</source>
        <translation>dieses Spiel ist jetzt in einem anderen Tab geöffnet</translation>
    </message>
    <message>
        <source>you have left the game. Reload this page to come back</source>
        <translation>du hast das Spiel verlassen. Lade die Seite neu, um zurückzukommen</translation>
    </message>
    <message>
        <source>every seat is taken. Ask the host to add one for you</source>
        <translation>alle Plätze sind besetzt. Bitte den Gastgeber um einen weiteren</translation>
    </message>
    <message>
        <source>too many wrong numbers were typed. Wait a little, and try again</source>
        <translation>es wurden zu viele falsche Nummern eingegeben. Warte kurz und versuche es noch einmal</translation>
    </message>
    <message>
        <source>that is not the number on the host&apos;s screen</source>
        <translation>das ist nicht die Nummer auf dem Bildschirm des Gastgebers</translation>
    </message>
    <message>
        <source>this computer is on no network, so no other device can reach it</source>
        <translation>dieser Computer ist in keinem Netzwerk, deshalb erreicht ihn kein anderes Gerät</translation>
    </message>
    <message>
        <source>the class missed too few pairs to make a round of them</source>
        <extracomment>A round is one game that a whole class plays at once, not a turn.</extracomment>
        <translation>die Klasse hat zu wenige Paare verpasst, um daraus eine Runde zu machen</translation>
    </message>
    <message>
        <source>only the first {limit} sounds were read</source>
        <translation>nur die ersten {limit} Töne wurden gelesen</translation>
    </message>
    <message>
        <source>sounds cannot be read here</source>
        <translation>Töne können hier nicht gelesen werden</translation>
    </message>
    <message>
        <source>the sound&apos;s file is too large: the limit is {size} MiB</source>
        <translation>die Tondatei ist zu groß: erlaubt sind {size} MiB</translation>
    </message>
    <message>
        <source>too many sounds: the limit is {limit}</source>
        <translation>zu viele Töne: erlaubt sind {limit}</translation>
    </message>
    <message>
        <source>this file is too large or is damaged</source>
        <translation>diese Datei ist zu groß oder beschädigt</translation>
    </message>
    <message>
        <source>this file is damaged</source>
        <translation>diese Datei ist beschädigt</translation>
    </message>
    <message>
        <source>it holds too many files: the limit is {limit}</source>
        <translation>sie enthält zu viele Dateien: die Grenze liegt bei {limit}</translation>
    </message>
    <message>
        <source>it is too large unpacked: the limit is {size} MiB</source>
        <translation>entpackt ist die Datei zu groß: die Grenze liegt bei {size} MiB</translation>
    </message>
    <message>
        <source>this column may hold both cards of each pair</source>
        <translation>diese Spalte enthält vielleicht beide Karten jedes Paars</translation>
    </message>
    <message>
        <source>the lines can be split in another way</source>
        <translation>die Zeilen lassen sich auch anders trennen</translation>
    </message>
    <message>
        <source>other columns may hold the cards</source>
        <translation>die Karten könnten in anderen Spalten stehen</translation>
    </message>
    <message>
        <source>the first row may be a header or a pair</source>
        <translation>die erste Zeile kann eine Kopfzeile oder ein Paar sein</translation>
    </message>
    <message>
        <source>some cells seem to hold formatting codes</source>
        <translation>einige Zellen enthalten wohl Formatcodes</translation>
    </message>
    <message>
        <source>another sheet may hold the list</source>
        <translation>die Liste könnte auf einem anderen Blatt stehen</translation>
    </message>
    <message>
        <source>the backs are lettered as in an exercise, so they may be shuffled</source>
        <translation>die zweiten Hälften tragen Buchstaben wie in einer Übung und sind daher vielleicht gemischt</translation>
    </message>
    <message>
        <source>{count} of {rows} rows were left out</source>
        <translation>{count} von {rows} Zeilen wurden ausgelassen</translation>
    </message>
    <message>
        <source>the list is too large: the limit is {limit} values</source>
        <translation>die Liste ist zu groß: die Grenze liegt bei {limit} Werten</translation>
    </message>
    <message>
        <source>this is not valid JSON</source>
        <translation>das ist kein gültiges JSON</translation>
    </message>
    <message>
        <source>there is no table in this page: copy the list, and paste it</source>
        <extracomment>A table here has rows and columns.</extracomment>
        <translation>diese Seite enthält keine Tabelle: kopiere die Liste und füge sie ein</translation>
    </message>
    <message>
        <source>the document is too large: the limit is {limit} tags</source>
        <translation>das Dokument ist zu groß: die Grenze liegt bei {limit} Tags</translation>
    </message>
    <message>
        <source>bell</source>
        <translation>Glocke</translation>
    </message>
    <message>
        <source>birdsong</source>
        <translation>Vogelgesang</translation>
    </message>
    <message>
        <source>drum</source>
        <translation>Trommel</translation>
    </message>
    <message>
        <source>horn</source>
        <extracomment>The sound of a car&apos;s horn.</extracomment>
        <translation>Hupe</translation>
    </message>
    <message>
        <source>knocking</source>
        <translation>Klopfen</translation>
    </message>
    <message>
        <source>laser</source>
        <translation>Laser</translation>
    </message>
    <message>
        <source>siren</source>
        <translation>Sirene</translation>
    </message>
    <message>
        <source>spring</source>
        <extracomment>The sound of a metal coil.</extracomment>
        <translation>Sprungfeder</translation>
    </message>
    <message>
        <source>telephone</source>
        <translation>Telefon</translation>
    </message>
    <message>
        <source>water drops</source>
        <translation>Wassertropfen</translation>
    </message>
    <message>
        <source>whistle</source>
        <translation>Pfiff</translation>
    </message>
    <message>
        <source>wind</source>
        <translation>Wind</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Geräusche</translation>
    </message>
    <message>
        <source>the sound is silent</source>
        <translation>der Ton ist stumm</translation>
    </message>
    <message>
        <source>the sound is too long: the limit is {limit} seconds</source>
        <translation>der Ton ist zu lang: erlaubt sind {limit} Sekunden</translation>
    </message>
    <message>
        <source>a round cannot have that time limit or that number of teams</source>
        <translation>eine Runde kann nicht dieses Zeitlimit oder diese Zahl von Teams haben</translation>
    </message>
    <message>
        <source>the door is closed. Ask your teacher to open it</source>
        <translation>die Tür ist zu. Bitte deine Lehrkraft, sie zu öffnen</translation>
    </message>
    <message>
        <source>this class is full</source>
        <translation>diese Klasse ist voll</translation>
    </message>
    <message>
        <source>the sound is damaged, or is not an MP3, Ogg, WAV or M4A file</source>
        <translation>der Ton ist beschädigt oder keine MP3-, Ogg-, WAV- oder M4A-Datei</translation>
    </message>
    <message>
        <source>sounds need the optional sound part, which is not installed. {remedy}</source>
        <translation>Töne brauchen das Zusatzpaket dafür, das nicht installiert ist. {remedy}</translation>
    </message>
    <message>
        <source>sounds need these system libraries: {names}</source>
        <translation>Töne brauchen diese Systembibliotheken: {names}</translation>
    </message>
    <message>
        <source>the sound decoder did not start: {cause}</source>
        <translation>der Ton-Decoder ist nicht gestartet: {cause}</translation>
    </message>
    <message>
        <source>nothing was heard. Check that the microphone is on, and that Card Suite may use it</source>
        <translation>es war nichts zu hören. Prüfe, ob das Mikrofon an ist und Card Suite es benutzen darf</translation>
    </message>
    <message>
        <source>no microphone was found</source>
        <translation>es wurde kein Mikrofon gefunden</translation>
    </message>
    <message>
        <source>the sound service does not answer</source>
        <translation>der Tondienst antwortet nicht</translation>
    </message>
    <message>
        <source>recording failed: {cause}</source>
        <translation>die Aufnahme ist fehlgeschlagen: {cause}</translation>
    </message>
    <message>
        <source>this sound is missing or damaged</source>
        <translation>dieser Ton fehlt oder ist beschädigt</translation>
    </message>
    <message>
        <source>a class needs a name</source>
        <translation>eine Klasse braucht einen Namen</translation>
    </message>
    <message>
        <source>there is already a class named &quot;{name}&quot;</source>
        <translation>es gibt schon eine Klasse namens „{name}“</translation>
    </message>
    <message>
        <source>the build command has an unclosed quotation</source>
        <translation>im Build-Befehl fehlt ein schließendes Anführungszeichen</translation>
    </message>
    <message>
        <source>the build command is empty</source>
        <translation>der Build-Befehl ist leer</translation>
    </message>
    <message>
        <source>the compiler &quot;{name}&quot; was not found: install it, or give another build command</source>
        <translation>der Compiler „{name}“ wurde nicht gefunden: installiere ihn oder gib einen anderen Build-Befehl an</translation>
    </message>
    <message>
        <source>The build took over {seconds} seconds.</source>
        <translation>Das Kompilieren dauerte über {seconds} Sekunden.</translation>
    </message>
    <message>
        <source>The build took too much memory.</source>
        <translation>Das Kompilieren brauchte zu viel Speicher.</translation>
    </message>
    <message>
        <source>This command failed: {command}</source>
        <translation>Dieser Befehl ist fehlgeschlagen: {command}</translation>
    </message>
    <message>
        <source>The build made no program called &quot;{name}&quot;.</source>
        <translation>Beim Kompilieren entstand kein Programm namens „{name}“.</translation>
    </message>
    <message>
        <source>Feedback on your program for the shedding game</source>
        <translation>Rückmeldung zu deinem Programm für das Ablegespiel</translation>
    </message>
    <message>
        <source>What went wrong</source>
        <translation>Was schiefging</translation>
    </message>
    <message>
        <source>These notes do not change the mark.</source>
        <extracomment>A mark is a student&apos;s grade.</extracomment>
        <translation>Diese Hinweise ändern die Bewertung nicht.</translation>
    </message>
    <message>
        <source>Notes</source>
        <extracomment>Remarks, not grades.</extracomment>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>The smallest failing game that was found</source>
        <translation>Das kleinste gefundene Spiel, an dem es scheitert</translation>
    </message>
    <message>
        <source>Another failing game</source>
        <translation>Ein weiteres Spiel, an dem es scheitert</translation>
    </message>
    <message>
        <source>Marks by kind of game</source>
        <extracomment>A mark is a student&apos;s grade.</extracomment>
        <translation>Bewertung nach Art des Spiels</translation>
    </message>
    <message>
        <source>{right} of {games}</source>
        <translation>{right} von {games}</translation>
    </message>
    <message>
        <source>First player</source>
        <translation>Spieler 1</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>Spieler 2</translation>
    </message>
    <message>
        <source>Table deck</source>
        <extracomment>The pile that lies on the card table.</extracomment>
        <translation>Tischstapel</translation>
    </message>
    <message>
        <source>Each deck&apos;s top card comes last.</source>
        <translation>Die oberste Karte jedes Stapels steht zuletzt.</translation>
    </message>
    <message>
        <source>How the game should go</source>
        <translation>Wie das Spiel verlaufen soll</translation>
    </message>
    <message>
        <source>The game&apos;s file</source>
        <translation>Die Datei des Spiels</translation>
    </message>
    <message>
        <source>Save this game</source>
        <translation>Dieses Spiel speichern</translation>
    </message>
    <message>
        <source>Cards below these: {count}</source>
        <translation>Karten darunter: {count}</translation>
    </message>
    <message>
        <source>No cards</source>
        <translation>Keine Karten</translation>
    </message>
    <message>
        <source>Skipped: {files}</source>
        <translation>Übersprungen: {files}</translation>
    </message>
    <message>
        <source>It was handed in late.</source>
        <translation>Es wurde verspätet abgegeben.</translation>
    </message>
    <message>
        <source>Did not compile</source>
        <translation>Ließ sich nicht kompilieren</translation>
    </message>
    <message>
        <source>Not marked</source>
        <extracomment>A mark is a student&apos;s grade.</extracomment>
        <translation>Nicht bewertet</translation>
    </message>
    <message>
        <source>Marked {main}, and not {others}.</source>
        <extracomment>Marked means graded.</extracomment>
        <translation>Bewertet wurde {main}, nicht {others}.</translation>
    </message>
    <message>
        <source>It uses the standard library&apos;s containers: {names}.</source>
        <translation>Es verwendet Container der Standardbibliothek: {names}.</translation>
    </message>
    <message>
        <source>there are several main files: {files}</source>
        <translation>es gibt mehrere Hauptdateien: {files}</translation>
    </message>
    <message>
        <source>nothing was handed in</source>
        <translation>es wurde nichts abgegeben</translation>
    </message>
    <message>
        <source>there is no C++, Python or .jar program among {files}</source>
        <translation>unter {files} ist kein C++-, Python- oder .jar-Programm</translation>
    </message>
    <message>
        <source>a link to a folder is not followed</source>
        <translation>einer Verknüpfung zu einem Ordner wird nicht gefolgt</translation>
    </message>
    <message>
        <source>this is not a file that can be read</source>
        <translation>dies ist keine lesbare Datei</translation>
    </message>
    <message>
        <source>zips are nested too deeply: the limit is {limit}</source>
        <translation>ZIP-Dateien sind zu tief verschachtelt: die Grenze ist {limit}</translation>
    </message>
    <message>
        <source>folders are nested too deeply: the limit is {limit}</source>
        <translation>Ordner sind zu tief verschachtelt: die Grenze ist {limit}</translation>
    </message>
    <message>
        <source>the path &quot;{path}&quot; leads out of the zip</source>
        <translation>der Pfad „{path}“ führt aus der ZIP-Datei hinaus</translation>
    </message>
    <message>
        <source>it needs a password</source>
        <translation>dafür ist ein Passwort nötig</translation>
    </message>
    <message>
        <source>the sound &quot;{name}&quot; is not in the list&apos;s folder</source>
        <translation>der Ton „{name}“ liegt nicht im Ordner der Liste</translation>
    </message>
    <message>
        <source>the picture &quot;{name}&quot; is not in the list&apos;s folder</source>
        <translation>das Bild „{name}“ liegt nicht im Ordner der Liste</translation>
    </message>
    <message>
        <source>playing across computers needs the optional network part ({names}). {remedy}</source>
        <translation>zum Spielen an mehreren Computern fehlt das Netzwerk-Zusatzpaket ({names}). {remedy}</translation>
    </message>
</context>
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Card Suite</source>
        <translation>Über Card Suite</translation>
    </message>
    <message>
        <source>Version {version}, with Qt {qt} under the GNU LGPL, version 3</source>
        <translation>Version {version}, mit Qt {qt} unter der GNU LGPL, Version 3</translation>
    </message>
    <message>
        <source>Your games are kept on this computer, in {folder}</source>
        <translation>Deine Spiele liegen auf diesem Computer, in {folder}</translation>
    </message>
    <message>
        <source>Every language but English is model-translated. To correct a text, tell whoever gave you Card Suite.</source>
        <translation>Alle Sprachen außer Englisch hat ein KI-Modell übersetzt. Stimmt ein Text nicht, sag es der Person, von der du Card Suite hast.</translation>
    </message>
    <message>
        <source>Card Suite</source>
        <translation>Card Suite</translation>
    </message>
    <message>
        <source>Memory, a shedding game viewer and Tic-Tac-Toe.</source>
        <translation>Memory, ein Ablegespiel zum Zuschauen und Tic-Tac-Toe.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Lizenzen</translation>
    </message>
</context>
<context>
    <name>Access</name>
    <message>
        <source>Choosing a file or a printer needs a mouse or a keyboard.</source>
        <translation>Um eine Datei oder einen Drucker zu wählen, braucht es Maus oder Tastatur.</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>out of a row that was picked by mistake</comment>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Row {number}</source>
        <translation>Reihe {number}</translation>
    </message>
    <message>
        <source>From {first} to {last}</source>
        <comment>a row of buttons</comment>
        <translation>Von {first} bis {last}</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Scroll up</source>
        <translation>Nach oben blättern</translation>
    </message>
    <message>
        <source>Scroll down</source>
        <translation>Nach unten blättern</translation>
    </message>
</context>
<context>
    <name>Album</name>
    <message>
        <source>No stickers yet. Each board that you finish earns one.</source>
        <translation>Noch keine Sticker. Für jede geschaffte Station gibt es einen.</translation>
    </message>
    <message>
        <source>{count} of {total} stickers: {names}</source>
        <translation>{count} von {total} Stickern: {names}</translation>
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
        <translation>B</translation>
    </message>
    <message>
        <source>Q</source>
        <comment>queen</comment>
        <translation>D</translation>
    </message>
    <message>
        <source>K</source>
        <comment>king</comment>
        <translation>K</translation>
    </message>
    <message>
        <source>ace</source>
        <extracomment>Used only in a card&apos;s name, as {rank} in &quot;{rank} of hearts&quot;.</extracomment>
        <translation>Ass</translation>
    </message>
    <message>
        <source>jack</source>
        <extracomment>Used only in a card&apos;s name, as {rank} in &quot;{rank} of hearts&quot;.</extracomment>
        <translation>Bube</translation>
    </message>
    <message>
        <source>queen</source>
        <extracomment>Used only in a card&apos;s name, as {rank} in &quot;{rank} of hearts&quot;.</extracomment>
        <translation>Dame</translation>
    </message>
    <message>
        <source>king</source>
        <extracomment>Used only in a card&apos;s name, as {rank} in &quot;{rank} of hearts&quot;.</extracomment>
        <translation>König</translation>
    </message>
    <message>
        <source>{rank} of spades</source>
        <translation>Pik-{rank}</translation>
    </message>
    <message>
        <source>{rank} of hearts</source>
        <translation>Herz-{rank}</translation>
    </message>
    <message>
        <source>{rank} of diamonds</source>
        <translation>Karo-{rank}</translation>
    </message>
    <message>
        <source>{rank} of clubs</source>
        <translation>Kreuz-{rank}</translation>
    </message>
</context>
<context>
    <name>Cell</name>
    <message>
        <source>Row {row}, column {column}: {contents}</source>
        <translation>Reihe {row}, Spalte {column}: {contents}</translation>
    </message>
</context>
<context>
    <name>CheckDialog</name>
    <message>
        <source>Check a Program</source>
        <translation>Programm prüfen</translation>
    </message>
    <message>
        <source>Marks</source>
        <extracomment>A mark is a student&apos;s grade.</extracomment>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>Watch It</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Check</source>
        <extracomment>A button: test the program.</extracomment>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Second Game</source>
        <translation>Zweites Spiel</translation>
    </message>
    <message>
        <source>Running the games…</source>
        <translation>Die Spiele laufen…</translation>
    </message>
    <message>
        <source>It leaves the rules at the step marked ►: in its game, {mistake}.</source>
        <translation>Beim Schritt mit ► weicht es von den Regeln ab: Es spielt so, dass {mistake}.</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Mark</source>
        <extracomment>A mark is a student&apos;s grade.</extracomment>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>More Options</source>
        <translation>Mehr Optionen</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>The &amp;Marks, for a Spreadsheet…</source>
        <translation>&amp;Bewertung als Tabelle…</translation>
    </message>
    <message>
        <source>A &amp;Feedback Page for Each Student…</source>
        <translation>Eine &amp;Rückmeldung pro Person…</translation>
    </message>
    <message>
        <source>New Check</source>
        <translation>Neue Prüfung</translation>
    </message>
    <message>
        <source>Choose or drop a source file, or a class&apos;s folder or zip. Or type the command that runs a program, such as python3 homework.py.

A program is given each game&apos;s file name, and must print the number of cards in the bin. It can do whatever you can, so check only programs that you trust.</source>
        <translation>Wähle eine Quelldatei oder den Ordner oder die Zip-Datei einer Klasse, oder ziehe sie hierher. Oder gib den Befehl ein, der ein Programm startet, etwa python3 homework.py.

Ein Programm erhält den Dateinamen jedes Spiels und muss die Zahl der Karten in der Ablage ausgeben. Es darf alles, was du darfst. Prüfe also nur Programme, denen du vertraust.</translation>
    </message>
    <message>
        <source>{right} of {games}</source>
        <translation>{right} von {games}</translation>
    </message>
    <message>
        <source>Save the Marks</source>
        <translation>Bewertung speichern</translation>
    </message>
    <message>
        <source>The marks are saved.</source>
        <translation>Die Bewertung ist gespeichert.</translation>
    </message>
    <message>
        <source>Choose a Folder for the Feedback</source>
        <translation>Ordner für die Rückmeldungen wählen</translation>
    </message>
    <message>
        <source>Writing the pages…</source>
        <translation>Die Seiten werden geschrieben…</translation>
    </message>
    <message numerus="yes">
        <source>Saved %n feedback page(s).</source>
        <translation>
            <numerusform>%n Rückmeldung gespeichert.</numerusform>
            <numerusform>%n Rückmeldungen gespeichert.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CheckForm</name>
    <message>
        <source>about 200 that try every rule</source>
        <translation>etwa 200, die jede Regel testen</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>&amp;Files or a Zip…</source>
        <translation>&amp;Dateien oder Zip-Datei…</translation>
    </message>
    <message>
        <source>A F&amp;older…</source>
        <translation>&amp;Ordner…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <translation>&amp;Spiele</translation>
    </message>
    <message>
        <source>&amp;Build with</source>
        <extracomment>The command that compiles a program.</extracomment>
        <translation>&amp;Kompilieren mit</translation>
    </message>
    <message>
        <source>&amp;Program</source>
        <translation>&amp;Programm</translation>
    </message>
    <message>
        <source>Choose the Programs</source>
        <translation>Programme wählen</translation>
    </message>
    <message>
        <source>Choose a Folder of Hand-ins</source>
        <translation>Ordner mit Abgaben wählen</translation>
    </message>
    <message>
        <source>Choose a Folder of Games</source>
        <translation>Ordner mit Spielen wählen</translation>
    </message>
</context>
<context>
    <name>ChoicesBar</name>
    <message>
        <source>Deck</source>
        <extracomment>A deck is a set of Memory cards, such as Animals.</extracomment>
        <translation>Kartensatz</translation>
    </message>
    <message>
        <source>Pairs</source>
        <extracomment>Pairs of matching cards, not couples.</extracomment>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Face down</source>
        <translation>Verdeckt</translation>
    </message>
    <message>
        <source>Face up</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Cards</source>
        <extracomment>Whether the cards lie face down or face up.</extracomment>
        <translation>Karten</translation>
    </message>
    <message>
        <source>No time limit</source>
        <translation>Ohne Zeitlimit</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n Minute</numerusform>
            <numerusform>%n Minuten</numerusform>
        </translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Zeitlimit</translation>
    </message>
    <message numerus="yes">
        <source>%n team(s)</source>
        <translation>
            <numerusform>%n Team</numerusform>
            <numerusform>%n Teams</numerusform>
        </translation>
    </message>
    <message>
        <source>No teams</source>
        <translation>Ohne Teams</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Teams</translation>
    </message>
</context>
<context>
    <name>ClassPage</name>
    <message>
        <source>Play with a Class</source>
        <translation>Mit einer Klasse spielen</translation>
    </message>
    <message>
        <source>Close the Door</source>
        <extracomment>Lets no more pupils join.</extracomment>
        <translation>Tür schließen</translation>
    </message>
    <message>
        <source>Pupils…</source>
        <translation>Schüler…</translation>
    </message>
    <message>
        <source>Helping Hand…</source>
        <extracomment>Help for a weaker player, not a hand of cards.</extracomment>
        <translation>Helfende Hand…</translation>
    </message>
    <message>
        <source>Open the Door</source>
        <translation>Tür öffnen</translation>
    </message>
</context>
<context>
    <name>Counts</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n Karte</numerusform>
            <numerusform>%n Karten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s)</source>
        <extracomment>Pairs of matching cards, not couples.</extracomment>
        <translation>
            <numerusform>%n Paar</numerusform>
            <numerusform>%n Paare</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <extracomment>A turn is one player&apos;s go, not a round of a class.</extracomment>
        <translation>
            <numerusform>%n Zug</numerusform>
            <numerusform>%n Züge</numerusform>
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
        <translation>d. MMM yyyy, HH:mm</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d. MMM yyyy</translation>
    </message>
</context>
<context>
    <name>DeckActions</name>
    <message>
        <source>Add a &amp;Folder of Pictures…</source>
        <translation>&amp;Bilderordner hinzufügen…</translation>
    </message>
    <message>
        <source>Add a &amp;Word List or Deck File…</source>
        <translation>&amp;Wortliste oder Kartensatz-Datei hinzufügen…</translation>
    </message>
    <message>
        <source>Make a &amp;New Deck…</source>
        <translation>&amp;Neuen Kartensatz anlegen…</translation>
    </message>
    <message>
        <source>{name} (my copy)</source>
        <translation>{name} (meine Kopie)</translation>
    </message>
    <message>
        <source>Share as a File</source>
        <translation>Als Datei teilen</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>Als CSV speichern</translation>
    </message>
    <message>
        <source>Remove the deck &quot;{name}&quot;? Games played with it stay as they are.</source>
        <translation>Den Kartensatz „{name}“ entfernen? Spiele, die damit gespielt wurden, bleiben erhalten.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Choose a Folder of Pictures</source>
        <translation>Bilderordner wählen</translation>
    </message>
    <message>
        <source>Lists and decks ({patterns});;All files (*)</source>
        <translation>Listen und Kartensätze ({patterns});;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open a List or a Deck</source>
        <translation>Liste oder Kartensatz öffnen</translation>
    </message>
    <message>
        <source>My deck</source>
        <translation>Mein Kartensatz</translation>
    </message>
    <message>
        <source>Saved {path}</source>
        <translation>Gespeichert: {path}</translation>
    </message>
    <message>
        <source>Saved {path}, with only the names of its pictures and sounds.</source>
        <translation>Gespeichert: {path}, von Bildern und Tönen nur mit den Namen.</translation>
    </message>
</context>
<context>
    <name>DeckAdder</name>
    <message>
        <source>Adding a Deck</source>
        <translation>Kartensatz hinzufügen</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>There is already a deck named &quot;{name}&quot;. Replace its cards with these? Games played with it stay as they are.</source>
        <translation>Es gibt schon einen Kartensatz namens „{name}“. Seine Karten durch diese ersetzen? Spiele, die damit gespielt wurden, bleiben unverändert.</translation>
    </message>
    <message>
        <source>Keep Both</source>
        <translation>Beide behalten</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und %n weiterer Hinweis</numerusform>
            <numerusform>und %n weitere Hinweise</numerusform>
        </translation>
    </message>
    <message>
        <source>Added &quot;{name}&quot;. Please note: {notes}.</source>
        <translation>„{name}“ wurde hinzugefügt. Bitte beachte: {notes}.</translation>
    </message>
</context>
<context>
    <name>DeckChooser</name>
    <message>
        <source>Your Decks…</source>
        <translation>Deine Kartensätze…</translation>
    </message>
    <message>
        <source>&amp;Edit This Deck…</source>
        <translation>Diesen Kartensatz be&amp;arbeiten…</translation>
    </message>
    <message>
        <source>Re&amp;move This Deck…</source>
        <translation>Diesen Kartensatz &amp;entfernen…</translation>
    </message>
    <message>
        <source>Deck</source>
        <extracomment>A deck is a set of Memory cards, such as Animals.</extracomment>
        <translation>Kartensatz</translation>
    </message>
</context>
<context>
    <name>DeckEditor</name>
    <message>
        <source>Edit Deck</source>
        <translation>Kartensatz bearbeiten</translation>
    </message>
    <message>
        <source>New Deck</source>
        <translation>Neuer Kartensatz</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Anhören</translation>
    </message>
    <message>
        <source>Remove Sound</source>
        <translation>Ton entfernen</translation>
    </message>
    <message>
        <source>Pair each picture with its file&apos;s name</source>
        <translation>Jedes Bild bildet mit seinem Dateinamen ein Paar</translation>
    </message>
    <message>
        <source>Unit…</source>
        <extracomment>A unit is a lesson or chapter of a word list.</extracomment>
        <translation>Lektion…</translation>
    </message>
    <message>
        <source>Put the selected pairs in a part of the deck, such as a chapter</source>
        <translation>Die gewählten Paare einem Teil des Kartensatzes zuordnen, etwa einem Kapitel</translation>
    </message>
    <message>
        <source>Type a List…</source>
        <translation>Liste eintippen…</translation>
    </message>
    <message>
        <source>Picture…</source>
        <translation>Bild…</translation>
    </message>
    <message>
        <source>Sound…</source>
        <translation>Ton…</translation>
    </message>
    <message>
        <source>Remove Pair</source>
        <translation>Paar entfernen</translation>
    </message>
    <message>
        <source>Swap Sides</source>
        <translation>Seiten tauschen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Throw away your changes to this deck?</source>
        <translation>Deine Änderungen an diesem Kartensatz verwerfen?</translation>
    </message>
    <message>
        <source>Throw Away</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Mehr…</translation>
    </message>
    <message>
        <source>Languages…</source>
        <translation>Sprachen…</translation>
    </message>
    <message>
        <source>{pairs}. Type, paste from a spreadsheet, or drop a picture or a sound on a cell.</source>
        <translation>{pairs}. Tippe, füge aus einer Tabelle ein oder ziehe ein Bild oder einen Ton auf eine Zelle.</translation>
    </message>
    <message>
        <source>Sounds ({patterns})</source>
        <translation>Töne ({patterns})</translation>
    </message>
    <message>
        <source>Choose a Sound</source>
        <translation>Ton wählen</translation>
    </message>
    <message numerus="yes">
        <source>Reading %n file(s)…</source>
        <translation>
            <numerusform>%n Datei wird gelesen…</numerusform>
            <numerusform>%n Dateien werden gelesen…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und %n weiterer Hinweis</numerusform>
            <numerusform>und %n weitere Hinweise</numerusform>
        </translation>
    </message>
    <message>
        <source>Sound {number}</source>
        <translation>Ton {number}</translation>
    </message>
    <message>
        <source>Pictures ({patterns})</source>
        <translation>Bilder ({patterns})</translation>
    </message>
    <message>
        <source>Pair with Names</source>
        <translation>Namen zuordnen</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>Bild wählen</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) cannot be a pair, and will be left out.</source>
        <translation>
            <numerusform>%n Zeile ergibt kein Paar und wird ausgelassen.</numerusform>
            <numerusform>%n Zeilen ergeben kein Paar und werden ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save Anyway</source>
        <translation>Trotzdem speichern</translation>
    </message>
</context>
<context>
    <name>DecksPage</name>
    <message>
        <source>Decks</source>
        <extracomment>A deck is a set of Memory cards, such as Animals.</extracomment>
        <translation>Kartensätze</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>Pairs</source>
        <extracomment>Pairs of matching cards, not couples.</extracomment>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Hardest Pairs</source>
        <extracomment>The pairs of cards that are missed most often.</extracomment>
        <translation>Knifflige Paare</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Teilen…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Als CSV speichern…</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button: start a game with this deck.</extracomment>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Play with a Class</source>
        <translation>Mit einer Klasse spielen</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Back to the Menu</source>
        <translation>Zum Menü</translation>
    </message>
    <message>
        <source>Edit a Copy…</source>
        <translation>Kopie bearbeiten…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>Directions</name>
    <message>
        <source>On this network</source>
        <translation>In diesem Netzwerk</translation>
    </message>
    <message>
        <source>Over the internet</source>
        <translation>Übers Internet</translation>
    </message>
    <message>
        <source>Check that both computers are on the same Wi-Fi, and that the host&apos;s firewall allows Card Suite. Or type the address that the host sees.</source>
        <translation>Prüfe, ob beide Computer im selben WLAN sind und ob die Firewall des Gastgebers Card Suite zulässt. Oder gib die Adresse ein, die der Gastgeber sieht.</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>A&amp;dresse</translation>
    </message>
    <message>
        <source>&amp;Server</source>
        <translation>Se&amp;rver</translation>
    </message>
    <message>
        <source>Address or Server…</source>
        <translation>Adresse oder Server…</translation>
    </message>
</context>
<context>
    <name>EditTable</name>
    <message>
        <source>Pairs</source>
        <extracomment>Pairs of matching cards, not couples.</extracomment>
        <translation>Paare</translation>
    </message>
</context>
<context>
    <name>EncodingBox</name>
    <message>
        <source>Western European</source>
        <translation>Westeuropäisch</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Mitteleuropäisch</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Türkisch</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Baltisch</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Kyrillisch</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griechisch</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hebräisch</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Arabisch</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>Vietnamesisch</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>Thailändisch</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japanisch</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Chinesisch (vereinfacht)</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Chinesisch (traditionell)</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Koreanisch</translation>
    </message>
    <message>
        <source>Western European (Mac)</source>
        <translation>Westeuropäisch (Mac)</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message numerus="yes">
        <source>Exporting %n game(s)…</source>
        <translation>
            <numerusform>%n Spiel wird exportiert…</numerusform>
            <numerusform>%n Spiele werden exportiert…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %n game(s) to {path}.</source>
        <translation>
            <numerusform>%n Spiel wurde nach {path} exportiert.</numerusform>
            <numerusform>%n Spiele wurden nach {path} exportiert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n damaged record(s).</source>
        <extracomment>A record is a saved game, not a best score.</extracomment>
        <translation>
            <numerusform>%n beschädigter Eintrag wurde ausgelassen.</numerusform>
            <numerusform>%n beschädigte Einträge wurden ausgelassen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Faults</name>
    <message>
        <source>Something went wrong ({error}). Your game is kept. Details are in {log}.</source>
        <translation>Etwas ist schiefgegangen ({error}). Dein Spiel bleibt erhalten. Einzelheiten stehen in {log}.</translation>
    </message>
    <message>
        <source>Something went wrong ({error}).</source>
        <translation>Etwas ist schiefgegangen ({error}).</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Line {number} reads: {text}</source>
        <translation>Zeile {number} lautet: {text}</translation>
    </message>
    <message>
        <source>{path} could not be saved: {cause}</source>
        <translation>{path} ließ sich nicht speichern: {cause}</translation>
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
        <translation>Wer ist Gastgeber?</translation>
    </message>
    <message>
        <source>Someone new? Type their code.</source>
        <translation>Jemand Neues? Gib den Code ein.</translation>
    </message>
    <message>
        <source>Join {name}</source>
        <translation>Bei {name} mitspielen</translation>
    </message>
    <message>
        <source>Forget</source>
        <extracomment>Removes a remembered friend.</extracomment>
        <translation>Vergessen</translation>
    </message>
    <message>
        <source>Forget {name}</source>
        <translation>{name} vergessen</translation>
    </message>
    <message>
        <source>Forget {name}? To play together again, you will need a code.</source>
        <translation>{name} vergessen? Um wieder zusammen zu spielen, braucht ihr dann einen Code.</translation>
    </message>
</context>
<context>
    <name>GameEditor</name>
    <message>
        <source>The game&apos;s text</source>
        <translation>Text des Spiels</translation>
    </message>
    <message>
        <source>Table deck, bottom to top</source>
        <extracomment>The pile that lies on the card table.</extracomment>
        <translation>Tischstapel, von unten</translation>
    </message>
    <message>
        <source>First player</source>
        <translation>Spieler 1</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>Spieler 2</translation>
    </message>
    <message>
        <source>Cards in the table deck, and in each player&apos;s deck</source>
        <translation>Tischkarten, Karten je Spieler</translation>
    </message>
    <message>
        <source>Line {line}: {cause}</source>
        <translation>Zeile {line}: {cause}</translation>
    </message>
</context>
<context>
    <name>GamesTab</name>
    <message>
        <source>Finished games</source>
        <translation>Beendete Spiele</translation>
    </message>
    <message>
        <source>Finished</source>
        <extracomment>When the game ended: a column of dates.</extracomment>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Players and scores</source>
        <translation>Spieler und Punkte</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>How long the game took.</extracomment>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Replay This Deal</source>
        <extracomment>The same cards in the same places, with no new shuffle.</extracomment>
        <translation>Noch mal spielen</translation>
    </message>
    <message>
        <source>Finish a game, and it will show here.</source>
        <translation>Sobald ein Spiel zu Ende ist, erscheint es hier.</translation>
    </message>
    <message>
        <source>Review game</source>
        <extracomment>A button: go through the finished game again, turn by turn.</extracomment>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Delete Game…</source>
        <translation>Spiel löschen…</translation>
    </message>
    <message>
        <source>Delete this game from the history? This cannot be undone.</source>
        <translation>Dieses Spiel aus der Statistik löschen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>GatheringScreen</name>
    <message>
        <source>Try Again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>This computer&apos;s address</source>
        <translation>Adresse dieses Computers</translation>
    </message>
    <message>
        <source>Another Class</source>
        <translation>Andere Klasse</translation>
    </message>
    <message>
        <source>Reports…</source>
        <translation>Berichte…</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>A button: begin the game.</extracomment>
        <translation>Start</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n Schüler</numerusform>
            <numerusform>%n Schüler</numerusform>
        </translation>
    </message>
    <message>
        <source>Play with a Class</source>
        <translation>Mit einer Klasse spielen</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>Name der Klasse</translation>
    </message>
    <message>
        <source>Nobody arriving? Every device must be on the same Wi-Fi, and not on mobile data. Guest and school networks often keep devices apart, and so does a VPN. This computer&apos;s firewall must allow Card Suite.</source>
        <translation>Niemand kommt? Alle Geräte müssen im selben WLAN sein, nicht im Mobilfunknetz. Gast- und Schulnetze trennen Geräte oft voneinander, ein VPN ebenso. Die Firewall dieses Computers muss Card Suite zulassen.</translation>
    </message>
</context>
<context>
    <name>GridModel</name>
    <message>
        <source>Row {row}, column {column}: {contents}</source>
        <translation>Zeile {row}, Spalte {column}: {contents}</translation>
    </message>
    <message>
        <source>empty</source>
        <comment>a cell</comment>
        <translation>leer</translation>
    </message>
    <message>
        <source>Why it is left out</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>{0}: Back</source>
        <extracomment>Back and Front are the two cards of a pair, as on a flash card.</extracomment>
        <translation>{0}: Rückseite</translation>
    </message>
    <message>
        <source>{0}: Front</source>
        <translation>{0}: Vorderseite</translation>
    </message>
    <message>
        <source>{0}: Both cards</source>
        <translation>{0}: Beide Karten</translation>
    </message>
</context>
<context>
    <name>HardestTab</name>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Practise These</source>
        <translation>Diese üben</translation>
    </message>
    <message>
        <source>Hardest pairs</source>
        <extracomment>The pairs of cards that are missed most often.</extracomment>
        <translation>Knifflige Paare</translation>
    </message>
    <message>
        <source>Missed</source>
        <extracomment>A pair that the player had seen, and failed to take.</extracomment>
        <translation>Verpasst</translation>
    </message>
    <message>
        <source>Looking through the games…</source>
        <translation>Die Spiele werden durchgesehen…</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Play with this deck, and the pairs that slip away will show here.</source>
        <translation>Spiel mit diesem Kartensatz, dann erscheinen hier die Paare, die dir entwischen.</translation>
    </message>
    <message numerus="yes">
        <source>in {missed} of %n game(s)</source>
        <translation>
            <numerusform>in {missed} von %n Spiel</numerusform>
            <numerusform>in {missed} von %n Spielen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HelpingHandDialog</name>
    <message>
        <source>Helping hand</source>
        <extracomment>Help for a weaker player, not a hand of cards.</extracomment>
        <translation>Helfende Hand</translation>
    </message>
    <message>
        <source>The class may be watching, so the name shows as dots. Its first letters are enough.</source>
        <translation>Die Klasse sieht vielleicht zu, darum erscheint der Name als Punkte. Die ersten Buchstaben genügen.</translation>
    </message>
    <message>
        <source>Pupil&apos;s name</source>
        <translation>Name des Schülers</translation>
    </message>
    <message>
        <source>Pupils with the helping hand: {pupils}</source>
        <translation>Mit helfender Hand: {pupils}</translation>
    </message>
    <message>
        <source>Show who has it</source>
        <translation>Zeigen, wer sie hat</translation>
    </message>
    <message>
        <source>Give</source>
        <translation>Geben</translation>
    </message>
    <message>
        <source>Take Away</source>
        <translation>Wegnehmen</translation>
    </message>
    <message>
        <source>No pupil&apos;s name begins like that.</source>
        <translation>Kein Name beginnt so.</translation>
    </message>
    <message>
        <source>Several names begin like that. Type more of it.</source>
        <translation>Mehrere Namen beginnen so. Tippe mehr davon.</translation>
    </message>
</context>
<context>
    <name>InstructionsDialog</name>
    <message>
        <source>Instructions</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Themen</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>A QR code that leads to this game</source>
        <translation>Ein QR-Code, der zu diesem Spiel führt</translation>
    </message>
    <message>
        <source>Number: {number}</source>
        <translation>Nummer: {number}</translation>
    </message>
    <message>
        <source>The door is closed.</source>
        <translation>Die Tür ist zu.</translation>
    </message>
    <message>
        <source>Scan the QR code, or open this address:</source>
        <translation>Scanne den QR-Code oder öffne:</translation>
    </message>
    <message>
        <source>Making a code…</source>
        <translation>Code wird erstellt…</translation>
    </message>
</context>
<context>
    <name>InviteSheet</name>
    <message>
        <source>Try Again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>This computer&apos;s address</source>
        <translation>Adresse dieses Computers</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The server says: {notice}</source>
        <translation>Der Server meldet: {notice}</translation>
    </message>
    <message>
        <source>In Card Suite, each friend chooses Join a Friend and taps your picture.</source>
        <translation>In Card Suite wählen deine Freunde „Mitspielen“ und tippen auf dein Bild.</translation>
    </message>
    <message>
        <source>In Card Suite on a computer, each friend chooses Join a Friend and types their code.</source>
        <translation>In Card Suite am Computer wählen deine Freunde „Mitspielen“ und tippen ihren Code ein.</translation>
    </message>
    <message>
        <source>Nobody arriving? Every device must be on the same Wi-Fi, and not on mobile data. Guest and school networks often keep devices apart, and so does a VPN. This computer&apos;s firewall must allow Card Suite.</source>
        <translation>Niemand kommt? Alle Geräte müssen im selben WLAN sein, nicht im Mobilfunknetz. Gast- und Schulnetze trennen Geräte oft voneinander, ein VPN ebenso. Die Firewall dieses Computers muss Card Suite zulassen.</translation>
    </message>
    <message>
        <source>Nobody arriving? Some school and office networks block the server. If you have set a server of your own in Settings, your friends need it too.</source>
        <translation>Niemand kommt? Manche Schul- und Firmennetze sperren den Server. Wenn du in den Einstellungen einen eigenen Server eingetragen hast, brauchen deine Freunde ihn auch.</translation>
    </message>
</context>
<context>
    <name>JoinPage</name>
    <message>
        <source>Join a Friend</source>
        <translation>Mitspielen</translation>
    </message>
    <message>
        <source>Ask your friend for it</source>
        <translation>Frag die Person, die einlädt</translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation>Dein &amp;Name</translation>
    </message>
    <message>
        <source>&amp;Code</source>
        <translation>&amp;Code</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The server says: {notice}</source>
        <translation>Der Server meldet: {notice}</translation>
    </message>
    <message>
        <source>Waiting for the host. On their computer, they choose Continue too.</source>
        <translation>Warten auf den Gastgeber. Auch an seinem Computer muss „Weiterspielen“ gewählt werden.</translation>
    </message>
    <message>
        <source>Waiting for {name} to start a game and pick you as a player.</source>
        <translation>Warten, bis {name} ein Spiel startet und dich als Mitspieler wählt.</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>Wird verbunden…</translation>
    </message>
    <message>
        <source>You are in. The game of {game} starts when everyone has joined.</source>
        <translation>Du bist dabei. {game} beginnt, sobald alle da sind.</translation>
    </message>
</context>
<context>
    <name>JourneyPage</name>
    <message>
        <source>Map</source>
        <extracomment>The journey&apos;s map.</extracomment>
        <translation>Landkarte</translation>
    </message>
    <message>
        <source>Album</source>
        <comment>of stickers</comment>
        <translation>Album</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
    <message>
        <source>Helping hand</source>
        <extracomment>Help for a weaker player, not a hand of cards.</extracomment>
        <translation>Helfende Hand</translation>
    </message>
    <message>
        <source>Add a Player</source>
        <translation>Spieler hinzufügen</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>{name}&apos;s journey</source>
        <translation>Die Reise von {name}</translation>
    </message>
    <message>
        <source>Everyone has a journey of their own. Who is starting one?</source>
        <translation>Alle haben ihre eigene Reise. Wer beginnt eine?</translation>
    </message>
</context>
<context>
    <name>LanguagesDialog</name>
    <message>
        <source>Languages</source>
        <translation>Sprachen</translation>
    </message>
    <message>
        <source>Language of &amp;fronts</source>
        <translation>Sprache der &amp;Vorderseiten</translation>
    </message>
    <message>
        <source>Language of &amp;backs</source>
        <translation>Sprache der &amp;Rückseiten</translation>
    </message>
    <message>
        <source>The cards are read aloud in these languages.</source>
        <translation>In diesen Sprachen werden die Karten vorgelesen.</translation>
    </message>
    <message>
        <source>Set Languages</source>
        <translation>Festlegen</translation>
    </message>
    <message>
        <source>Same as this computer</source>
        <translation>Wie dieser Computer</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>My class</source>
        <translation>Meine Klasse</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>buddy</source>
        <extracomment>A computer opponent&apos;s level, also used as its name.</extracomment>
        <translation>Kumpel</translation>
    </message>
    <message>
        <source>beginner</source>
        <translation>Neuling</translation>
    </message>
    <message>
        <source>casual</source>
        <extracomment>A computer opponent&apos;s level, also used as its name.</extracomment>
        <translation>Amateur</translation>
    </message>
    <message>
        <source>sharp</source>
        <extracomment>A computer opponent&apos;s level, also used as its name.</extracomment>
        <translation>Profi</translation>
    </message>
    <message>
        <source>master</source>
        <translation>Meister</translation>
    </message>
    <message>
        <source>easy</source>
        <translation>Anfänger</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>Kenner</translation>
    </message>
    <message>
        <source>perfect</source>
        <translation>Genie</translation>
    </message>
</context>
<context>
    <name>ListDialog</name>
    <message>
        <source>Add a Word List</source>
        <translation>Wortliste hinzufügen</translation>
    </message>
    <message>
        <source>The list</source>
        <translation>Die Liste</translation>
    </message>
    <message>
        <source>Paste or type one pair a line:
cat, kedi
dog, köpek</source>
        <translation>Ein Paar pro Zeile einfügen oder tippen:
Katze, cat
Hund, dog</translation>
    </message>
    <message>
        <source>The list&apos;s cells</source>
        <translation>Die Zellen der Liste</translation>
    </message>
    <message>
        <source>Add Deck</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add Pairs</source>
        <translation>Paare hinzufügen</translation>
    </message>
    <message>
        <source>Deck &amp;name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;Sheet</source>
        <extracomment>A sheet of a spreadsheet.</extracomment>
        <translation>&amp;Blatt</translation>
    </message>
    <message>
        <source>&amp;Separator</source>
        <translation>&amp;Trennzeichen</translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>&amp;Kodierung</translation>
    </message>
    <message>
        <source>&amp;Front column</source>
        <extracomment>The first card of a pair, as on a flash card.</extracomment>
        <translation>&amp;Vorderseite</translation>
    </message>
    <message>
        <source>&amp;Back column</source>
        <extracomment>The second card of a pair, not the patterned side or a way back.</extracomment>
        <translation>&amp;Rückseite</translation>
    </message>
    <message>
        <source>The first row is a &amp;header</source>
        <translation>&amp;Erste Zeile ist Kopfzeile</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message numerus="yes">
        <source>Show &amp;only the %n row(s) left out</source>
        <translation>
            <numerusform>Nur %n &amp;ausgelassene Zeile zeigen</numerusform>
            <numerusform>Nur %n &amp;ausgelassene Zeilen zeigen</numerusform>
        </translation>
    </message>
    <message>
        <source>Read {pairs}.</source>
        <translation>{pairs} gelesen.</translation>
    </message>
    <message>
        <source>Double-click a cell to correct it.</source>
        <translation>Doppelklicke auf eine Zelle, um sie zu korrigieren.</translation>
    </message>
    <message numerus="yes">
        <source>%n column(s) not used.</source>
        <translation>
            <numerusform>%n Spalte nicht verwendet.</numerusform>
            <numerusform>%n Spalten nicht verwendet.</numerusform>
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
        <translation>Es gibt kein Spiel zum Weiterspielen. Wähle ein neues.</translation>
    </message>
    <message>
        <source>This game&apos;s record is damaged or gone, so it cannot be opened.</source>
        <extracomment>A record is a saved game, not a best score.</extracomment>
        <translation>Die Daten dieses Spiels sind beschädigt oder fehlen, deshalb lässt es sich nicht öffnen.</translation>
    </message>
    <message>
        <source>Your latest games or changes could not be saved in {folder}, and will be lost if you close now. While the window is open, Card Suite keeps trying to save them.</source>
        <translation>Deine letzten Spiele oder Änderungen ließen sich nicht in {folder} speichern und gehen verloren, wenn du jetzt schließt. Solange das Fenster offen ist, versucht Card Suite weiter, sie zu speichern.</translation>
    </message>
    <message>
        <source>Close Anyway</source>
        <translation>Trotzdem schließen</translation>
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
        <translation>In diesem Netzwerk</translation>
    </message>
    <message>
        <source>Over the internet</source>
        <translation>Übers Internet</translation>
    </message>
</context>
<context>
    <name>Memory</name>
    <message>
        <source>A new best!</source>
        <translation>Neuer Rekord!</translation>
    </message>
    <message>
        <source>Not a single lapse. Wonderful!</source>
        <translation>Kein einziger Ausrutscher. Wunderbar!</translation>
    </message>
    <message>
        <source>You found every pair. Well done!</source>
        <translation>Du hast alle Paare gefunden. Gut gemacht!</translation>
    </message>
    <message numerus="yes">
        <source>The target is %n turn(s): one for each pair.</source>
        <extracomment>The number of turns to aim for.</extracomment>
        <translation>
            <numerusform>Richtwert: %n Zug, einer pro Paar.</numerusform>
            <numerusform>Richtwert: %n Züge, einer pro Paar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The target is %n turn(s): about what a perfect memory needs.</source>
        <extracomment>The number of turns to aim for.</extracomment>
        <translation>
            <numerusform>Richtwert: %n Zug. So viel braucht etwa ein perfektes Gedächtnis.</numerusform>
            <numerusform>Richtwert: %n Züge. So viele braucht etwa ein perfektes Gedächtnis.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have played on %n day(s).</source>
        <translation>
            <numerusform>Du hast an %n Tag gespielt.</numerusform>
            <numerusform>Du hast an %n Tagen gespielt.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} did not get a turn this time.</source>
        <translation>{name} kam diesmal nicht an die Reihe.</translation>
    </message>
    <message numerus="yes">
        <source>{name} remembered %n pair(s), and let none slip.</source>
        <translation>
            <numerusform>{name} hat sich %n Paar gemerkt und keins verpasst.</numerusform>
            <numerusform>{name} hat sich %n Paare gemerkt und keins verpasst.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} found %n pair(s). Well played!</source>
        <translation>
            <numerusform>{name} hat %n Paar gefunden. Gut gespielt!</numerusform>
            <numerusform>{name} hat %n Paare gefunden. Gut gespielt!</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} let no match slip: the cards just fell the other way.</source>
        <extracomment>A match is two cards that belong together, not a contest.</extracomment>
        <translation>{name} hat kein Paar verpasst: Die Karten lagen nur ungünstig.</translation>
    </message>
    <message>
        <source>Good try, {name}!</source>
        <translation>Guter Versuch, {name}!</translation>
    </message>
    <message>
        <source>row {row}, column {column}</source>
        <translation>Reihe {row}, Spalte {column}</translation>
    </message>
    <message numerus="yes">
        <source>%n in a row!</source>
        <extracomment>One after another, not a row of the board.</extracomment>
        <translation>
            <numerusform>%n in Folge!</numerusform>
            <numerusform>%n in Folge!</numerusform>
        </translation>
    </message>
    <message>
        <source>{pairs} · {turns}</source>
        <translation>{pairs} · {turns}</translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <extracomment>A deal is one fixed layout of the cards, not a bargain.</extracomment>
        <translation>Spiel Nr. {number}</translation>
    </message>
    <message>
        <source>Shuffled in secret</source>
        <translation>Geheim gemischt</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <extracomment>A deal is one fixed layout of the cards, not a bargain.</extracomment>
        <translation>Spiel des Tages</translation>
    </message>
    <message numerus="yes">
        <source>This deck has only %n pair(s), so the board is smaller.</source>
        <translation>
            <numerusform>Dieser Kartensatz hat nur %n Paar, deshalb ist das Spielfeld kleiner.</numerusform>
            <numerusform>Dieser Kartensatz hat nur %n Paare, deshalb ist das Spielfeld kleiner.</numerusform>
        </translation>
    </message>
    <message>
        <source>{names} found the most.</source>
        <translation>{names} haben die meisten gefunden.</translation>
    </message>
    <message>
        <source>Games won: {score}</source>
        <translation>Siege: {score}</translation>
    </message>
    <message>
        <source>See the Album</source>
        <translation>Album ansehen</translation>
    </message>
    <message>
        <source>On with the Journey</source>
        <translation>Weiter auf der Reise</translation>
    </message>
    <message>
        <source>See the Calendar</source>
        <translation>Kalender ansehen</translation>
    </message>
    <message>
        <source>Pairs</source>
        <extracomment>Pairs of matching cards, not couples.</extracomment>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Turns</source>
        <extracomment>A turn is one player&apos;s go, not a round of a class.</extracomment>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Recalled</source>
        <extracomment>Pairs that were found from memory.</extracomment>
        <translation>Gemerkt</translation>
    </message>
    <message>
        <source>Lucky</source>
        <translation>Glück</translation>
    </message>
    <message>
        <source>Other pairs</source>
        <translation>Andere Paare</translation>
    </message>
    <message>
        <source>Lapses</source>
        <extracomment>A lapse is forgetting a card that had been shown. Keep it kind.</extracomment>
        <translation>Ausrutscher</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>Längste Serie</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>Recalled: you remembered where the partner was. Lucky: you found it by chance. A lapse: a match had been shown, but slipped away. Everybody has those!</source>
        <extracomment>A match is two cards that belong together, not a contest.</extracomment>
        <translation>Gemerkt: Du wusstest noch, wo der Partner lag. Glück: Du hast ihn zufällig gefunden. Ausrutscher: Ein Paar war schon zu sehen, ist dir aber entwischt. Das passiert allen!</translation>
    </message>
    <message>
        <source>Other pairs were the last two cards, or were found with help.</source>
        <translation>Andere Paare waren die letzten zwei Karten oder wurden mit Hilfe gefunden.</translation>
    </message>
    <message numerus="yes">
        <source>The game took %n second(s).</source>
        <translation>
            <numerusform>Das Spiel dauerte %n Sekunde.</numerusform>
            <numerusform>Das Spiel dauerte %n Sekunden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The game took about %n minute(s).</source>
        <translation>
            <numerusform>Das Spiel dauerte etwa %n Minute.</numerusform>
            <numerusform>Das Spiel dauerte etwa %n Minuten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Wrong pairs</source>
        <translation>Falsche Paare</translation>
    </message>
    <message>
        <source>Both cards of a wrong pair go to Hardest Pairs.</source>
        <translation>Beide Karten eines falschen Paars kommen zu „Knifflige Paare“.</translation>
    </message>
    <message>
        <source>Take a good look, and remember where they are!</source>
        <translation>Schau genau hin und merk dir, wo sie liegen!</translation>
    </message>
    <message>
        <source>A helping hand: try {places}.</source>
        <translation>Helfende Hand: Probier {places}.</translation>
    </message>
    <message>
        <source>{name} is choosing…</source>
        <translation>{name} überlegt…</translation>
    </message>
    <message>
        <source>Now find its partner.</source>
        <extracomment>A card&apos;s partner is the other card of its pair.</extracomment>
        <translation>Finde jetzt den Partner.</translation>
    </message>
    <message>
        <source>Choose a card.</source>
        <translation>Wähle eine Karte.</translation>
    </message>
    <message>
        <source>Turn over a card.</source>
        <extracomment>Turn over means put face up.</extracomment>
        <translation>Deck eine Karte auf.</translation>
    </message>
    <message>
        <source>A match!</source>
        <extracomment>A match is two cards that belong together, not a contest.</extracomment>
        <translation>Ein Paar!</translation>
    </message>
    <message>
        <source>number {number}</source>
        <translation>Feld {number}</translation>
    </message>
    <message>
        <source>No match, on purpose.</source>
        <translation>Kein Paar, mit Absicht.</translation>
    </message>
    <message>
        <source>No match.</source>
        <translation>Kein Paar.</translation>
    </message>
    <message>
        <source>{name} goes again.</source>
        <translation>{name} darf noch mal.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left</source>
        <translation>
            <numerusform>Noch %n Karte</numerusform>
            <numerusform>Noch %n Karten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All pairs found in %n turn(s)</source>
        <translation>
            <numerusform>Alle Paare in %n Zug gefunden</numerusform>
            <numerusform>Alle Paare in %n Zügen gefunden</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to go on.</source>
        <translation>Weiter mit Klick.</translation>
    </message>
    <message>
        <source>{name} turned a known card, to show nothing new. Click to go on.</source>
        <translation>{name} nahm eine bekannte Karte, um nichts zu verraten. Weiter mit Klick.</translation>
    </message>
    <message>
        <source>{name} turned a known card on purpose, to show you nothing new.</source>
        <translation>{name} nahm absichtlich eine bekannte Karte, um nichts zu verraten.</translation>
    </message>
    <message>
        <source>No match. Click or press Space to go on.</source>
        <translation>Kein Paar. Weiter mit Klick oder Leertaste.</translation>
    </message>
    <message>
        <source>Those two do not belong together.</source>
        <translation>Diese beiden gehören nicht zusammen.</translation>
    </message>
    <message>
        <source>No match this time. Remember where they are!</source>
        <translation>Diesmal kein Paar. Merk dir, wo sie liegen!</translation>
    </message>
    <message>
        <source>Its partner is at {0}.</source>
        <translation>Der Partner liegt in {0}.</translation>
    </message>
    <message>
        <source>You have seen this card&apos;s partner. Ask again to see where.</source>
        <translation>Den Partner hast du schon gesehen. Frag noch mal, dann siehst du, wo.</translation>
    </message>
    <message>
        <source>This card&apos;s partner has not been shown yet.</source>
        <translation>Der Partner dieser Karte war noch nicht zu sehen.</translation>
    </message>
    <message>
        <source>There is a pair at {0} and {1}.</source>
        <translation>Ein Paar liegt in {0} und {1}.</translation>
    </message>
    <message>
        <source>You have seen both cards of a pair. Ask again to see where.</source>
        <translation>Du hast schon ein ganzes Paar gesehen. Frag noch mal, dann siehst du, wo.</translation>
    </message>
    <message>
        <source>No whole pair has been shown yet. Try a new card.</source>
        <translation>Noch war kein ganzes Paar zu sehen. Probier eine neue Karte.</translation>
    </message>
</context>
<context>
    <name>MemoryBoard</name>
    <message>
        <source>Cards</source>
        <extracomment>Playing cards, not maps or tickets.</extracomment>
        <translation>Karten</translation>
    </message>
    <message>
        <source>face down</source>
        <translation>verdeckt</translation>
    </message>
    <message>
        <source>taken by {name}</source>
        <translation>von {name} genommen</translation>
    </message>
    <message>
        <source>{card}, selected</source>
        <translation>{card}, ausgewählt</translation>
    </message>
</context>
<context>
    <name>MemoryForm</name>
    <message>
        <source>Little ones</source>
        <translation>Für Kleine</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Your own size</source>
        <translation>Eigene Größe</translation>
    </message>
    <message>
        <source>random</source>
        <translation>zufällig</translation>
    </message>
    <message>
        <source>no peek</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>the same picture</source>
        <translation>demselben Bild</translation>
    </message>
    <message>
        <source>its word: {language}</source>
        <translation>seinem Wort: {language}</translation>
    </message>
    <message>
        <source>One pair a turn</source>
        <extracomment>A turn is one player&apos;s go, not a round of a class.</extracomment>
        <translation>Ein Paar pro Zug</translation>
    </message>
    <message>
        <source>All cards face up</source>
        <translation>Alle Karten offen</translation>
    </message>
    <message>
        <source>Allow hints</source>
        <translation>Tipps erlauben</translation>
    </message>
    <message>
        <source>Speak the cards</source>
        <translation>Karten vorlesen</translation>
    </message>
    <message>
        <source>&amp;Pairs</source>
        <extracomment>Pairs of matching cards, not couples.</extracomment>
        <translation>&amp;Paare</translation>
    </message>
    <message>
        <source>&amp;Deal number</source>
        <extracomment>A deal is one fixed layout of the cards, not a bargain.</extracomment>
        <translation>Spiel&amp;nummer</translation>
    </message>
    <message>
        <source>A picture matches</source>
        <translation>Ein Bild passt zu</translation>
    </message>
    <message>
        <source>Time to look at a &amp;wrong pair</source>
        <translation>&amp;Zeit für ein falsches Paar</translation>
    </message>
    <message>
        <source>A pee&amp;k at the start</source>
        <extracomment>A peek shows every card for a few seconds.</extracomment>
        <translation>&amp;Vorschau am Anfang</translation>
    </message>
</context>
<context>
    <name>MemoryProgress</name>
    <message>
        <source>Best solo games</source>
        <translation>Beste Solospiele</translation>
    </message>
    <message>
        <source>Pairs</source>
        <extracomment>Pairs of matching cards, not couples.</extracomment>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Turns</source>
        <extracomment>A turn is one player&apos;s go, not a round of a class.</extracomment>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Target</source>
        <extracomment>The number of turns to aim for.</extracomment>
        <translation>Richtwert</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>How long the game took.</extracomment>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>Play Memory alone to set a best game.</source>
        <translation>Spiel Memory allein, um einen Rekord aufzustellen.</translation>
    </message>
    <message>
        <source>{name}: pairs remembered</source>
        <extracomment>The share of pairs, once seen, that the player then took.</extracomment>
        <translation>{name}: gemerkte Paare</translation>
    </message>
    <message>
        <source>Pairs remembered</source>
        <extracomment>The share of pairs, once seen, that the player then took.</extracomment>
        <translation>Gemerkte Paare</translation>
    </message>
    <message>
        <source>with hints</source>
        <translation>mit Tipps</translation>
    </message>
</context>
<context>
    <name>MemoryReview</name>
    <message>
        <source>Next turn</source>
        <extracomment>A turn is one player&apos;s go, not a round of a class.</extracomment>
        <translation>Nächster Zug</translation>
    </message>
    <message>
        <source>Next Lapse</source>
        <extracomment>A lapse is forgetting a card that had been shown. Keep it kind.</extracomment>
        <translation>Nächster Ausrutscher</translation>
    </message>
    <message>
        <source>First turn</source>
        <translation>Erster Zug</translation>
    </message>
    <message>
        <source>Previous turn</source>
        <translation>Voriger Zug</translation>
    </message>
    <message>
        <source>Last turn</source>
        <translation>Letzter Zug</translation>
    </message>
    <message>
        <source>Back to the Result</source>
        <translation>Zum Ergebnis</translation>
    </message>
    <message>
        <source>Turn {number} of {total}: {name}</source>
        <translation>Zug {number} von {total}: {name}</translation>
    </message>
    <message>
        <source>{0} and {1}. {2}</source>
        <translation>{0} und {1}. {2}</translation>
    </message>
    <message>
        <source>Recalled: the second card had been seen, and was remembered.</source>
        <translation>Gemerkt: Die zweite Karte war schon zu sehen und blieb im Gedächtnis.</translation>
    </message>
    <message>
        <source>Found with a hint or the helping hand.</source>
        <translation>Mit einem Tipp oder der helfenden Hand gefunden.</translation>
    </message>
    <message>
        <source>Forced: only one new card was left, so it had to be the partner.</source>
        <translation>Eindeutig: Nur eine neue Karte war übrig, sie musste der Partner sein.</translation>
    </message>
    <message>
        <source>Lucky: the second card had never been seen.</source>
        <translation>Glück: Die zweite Karte war noch nie zu sehen.</translation>
    </message>
    <message>
        <source>A lapse: {card} came first, and its partner was seen {turns[0]}, at {places[0]}.</source>
        <translation>Ausrutscher: Zuerst kam {card}, und der Partner war {turns[0]} zu sehen, in {places[0]}.</translation>
    </message>
    <message>
        <source>A lapse: a whole pair had been seen, {turns[0]} at {places[0]}, and {turns[1]} at {places[1]}.</source>
        <translation>Ausrutscher: Ein ganzes Paar war schon zu sehen, {turns[0]} in {places[0]} und {turns[1]} in {places[1]}.</translation>
    </message>
    <message>
        <source>A repeat: both cards had been seen before.</source>
        <translation>Wiederholung: Beide Karten waren vorher schon zu sehen.</translation>
    </message>
    <message>
        <source>A fair miss: nobody could have known where the partner was.</source>
        <translation>Pech: Niemand konnte wissen, wo der Partner lag.</translation>
    </message>
    <message>
        <source>A wrong pair: the partner of {card} is at {places[0]}.</source>
        <translation>Ein falsches Paar: Der Partner von {card} liegt in {places[0]}.</translation>
    </message>
    <message>
        <source>A right pair.</source>
        <translation>Ein richtiges Paar.</translation>
    </message>
    <message>
        <source>on turn {number}</source>
        <translation>bei Zug {number}</translation>
    </message>
    <message>
        <source>in the peek</source>
        <translation>bei der Vorschau</translation>
    </message>
</context>
<context>
    <name>MenuBar</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Neues Spiel</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>S&amp;tatistik</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>Back to the &amp;Menu</source>
        <translation>Zum &amp;Menü</translation>
    </message>
    <message>
        <source>E&amp;xit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;Larger Text</source>
        <translation>&amp;Größere Schrift</translation>
    </message>
    <message>
        <source>&amp;Smaller Text</source>
        <translation>&amp;Kleinere Schrift</translation>
    </message>
    <message>
        <source>&amp;Normal Text Size</source>
        <translation>&amp;Normale Schrift</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Ton aus</translation>
    </message>
    <message>
        <source>Screen &amp;Reader</source>
        <translation>Screen&amp;reader</translation>
    </message>
    <message>
        <source>&amp;Repeat the Last Turn</source>
        <translation>Letzten Zug &amp;wiederholen</translation>
    </message>
    <message>
        <source>Say the &amp;Score</source>
        <translation>&amp;Spielstand ansagen</translation>
    </message>
    <message>
        <source>Say What Is &amp;Left</source>
        <translation>&amp;Ansagen, was übrig ist</translation>
    </message>
    <message>
        <source>&amp;Detect a Screen Reader</source>
        <translation>Screenreader &amp;erkennen</translation>
    </message>
    <message>
        <source>I &amp;Use a Screen Reader</source>
        <translation>Ich &amp;nutze einen Screenreader</translation>
    </message>
    <message>
        <source>I Use &amp;No Screen Reader</source>
        <translation>Ich nutze &amp;keinen Screenreader</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Instructions</source>
        <translation>&amp;Anleitung</translation>
    </message>
    <message>
        <source>&amp;About Card Suite</source>
        <translation>Über &amp;Card Suite</translation>
    </message>
    <message>
        <source>Open a Deck, a List or a Game</source>
        <translation>Kartensatz, Liste oder Spiel öffnen</translation>
    </message>
</context>
<context>
    <name>MenuPage</name>
    <message>
        <source>One game of Memory, the same for everyone. Earn three stars!</source>
        <translation>Ein Memory, für alle gleich. Hol dir drei Sterne!</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <extracomment>A deal is one fixed layout of the cards, not a bargain.</extracomment>
        <translation>Spiel des Tages</translation>
    </message>
    <message>
        <source>Travel from board to board, and fill your album with stickers.</source>
        <translation>Reise von Spiel zu Spiel und fülle dein Album mit Stickern.</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>Reise</translation>
    </message>
    <message>
        <source>Play with a friend who has a game open on another computer.</source>
        <translation>Spiel mit Freunden, die dich an einem anderen Computer einladen.</translation>
    </message>
    <message>
        <source>Join a Friend</source>
        <translation>Mitspielen</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Saved Games…</source>
        <translation>Gespeicherte Spiele…</translation>
    </message>
    <message>
        <source>Card Suite</source>
        <translation>Card Suite</translation>
    </message>
    <message>
        <source>Pull up a chair and choose a game.</source>
        <translation>Setz dich dazu und wähle ein Spiel.</translation>
    </message>
    <message>
        <source>Decks</source>
        <extracomment>A deck is a set of Memory cards, such as Animals.</extracomment>
        <translation>Kartensätze</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>{game} with {players}, {when}</source>
        <translation>{game} mit {players}, {when}</translation>
    </message>
</context>
<context>
    <name>Middle</name>
    <message>
        <source>card {number} of {total}</source>
        <translation>Karte {number} von {total}</translation>
    </message>
    <message>
        <source>true: it lands</source>
        <extracomment>Lands means that the card is put on the other player&apos;s pile.</extracomment>
        <translation>wahr: sie landet</translation>
    </message>
    <message>
        <source>false: to the bin</source>
        <translation>falsch: zur Ablage</translation>
    </message>
</context>
<context>
    <name>NameDialog</name>
    <message>
        <source>New name</source>
        <translation>Neuer Name</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Nobody</source>
        <translation>Niemand</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>Former player</source>
        <translation>Früherer Spieler</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
</context>
<context>
    <name>NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>NumberEntry</name>
    <message>
        <source>There is no card {number}.</source>
        <translation>Es gibt keine Karte {number}.</translation>
    </message>
    <message>
        <source>Card {number} has been taken.</source>
        <translation>Karte {number} ist schon weg.</translation>
    </message>
    <message>
        <source>Card {number} is already chosen.</source>
        <translation>Karte {number} ist schon gewählt.</translation>
    </message>
    <message>
        <source>Wait, then type {number} again.</source>
        <translation>Warte und tippe {number} noch mal.</translation>
    </message>
    <message>
        <source>{number} – press Enter</source>
        <translation>{number} – drücke Enter</translation>
    </message>
</context>
<context>
    <name>PaceBox</name>
    <message>
        <source>until I click</source>
        <translation>bis ich klicke</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>How to Play</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>Leaves the game for the menu. The program stays open.</extracomment>
        <translation>Verlassen</translation>
    </message>
</context>
<context>
    <name>PairsDialog</name>
    <message>
        <source>{0} and {1}</source>
        <translation>{0} und {1}</translation>
    </message>
    <message>
        <source>Missed</source>
        <extracomment>A pair that the player had seen, and failed to take.</extracomment>
        <translation>Verpasst</translation>
    </message>
    <message>
        <source>{pair}: missed</source>
        <translation>{pair}: verpasst</translation>
    </message>
</context>
<context>
    <name>Pile</name>
    <message>
        <source>Click to list all the cards</source>
        <translation>Klicke, um alle Karten zu sehen</translation>
    </message>
    <message>
        <source>{pile}: {cards}</source>
        <translation>{pile}: {cards}</translation>
    </message>
    <message>
        <source>From the top</source>
        <translation>Von oben</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>This pile is empty.</source>
        <translation>Dieser Stapel ist leer.</translation>
    </message>
</context>
<context>
    <name>Piles</name>
    <message>
        <source>Table deck</source>
        <extracomment>The pile that lies on the card table.</extracomment>
        <translation>Tischstapel</translation>
    </message>
    <message>
        <source>Bin</source>
        <extracomment>The bin is the discard pile, not a rubbish bin.</extracomment>
        <translation>Ablage</translation>
    </message>
    <message>
        <source>wins</source>
        <extracomment>A verb, beside the winner&apos;s name.</extracomment>
        <translation>gewinnt</translation>
    </message>
    <message>
        <source>gives</source>
        <translation>gibt</translation>
    </message>
    <message>
        <source>receives</source>
        <translation>bekommt</translation>
    </message>
</context>
<context>
    <name>PlayArea</name>
    <message>
        <source>Review game</source>
        <extracomment>A button: go through the finished game again, turn by turn.</extracomment>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>The Pairs</source>
        <extracomment>Pairs of matching cards, not couples.</extracomment>
        <translation>Die Paare</translation>
    </message>
    <message>
        <source>The pairs of this game</source>
        <translation>Die Paare dieses Spiels</translation>
    </message>
</context>
<context>
    <name>PlayerPanel</name>
    <message>
        <source>{name} (you)</source>
        <translation>{name} (du)</translation>
    </message>
    <message>
        <source>{figures}, with a helping hand</source>
        <translation>{figures}, mit helfender Hand</translation>
    </message>
    <message>
        <source>{name}: {figures}, playing</source>
        <translation>{name}: {figures}, am Zug</translation>
    </message>
    <message>
        <source>{name}: {figures}</source>
        <translation>{name}: {figures}</translation>
    </message>
    <message>
        <source>playing</source>
        <extracomment>It is this player&apos;s turn.</extracomment>
        <translation>am Zug</translation>
    </message>
</context>
<context>
    <name>PlayersTab</name>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Draws</source>
        <extracomment>Draws are tied games, not drawn cards or drawings.</extracomment>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Niederlagen</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>Solo</translation>
    </message>
    <message>
        <source>Finish a game, and its players will show here.</source>
        <translation>Sobald ein Spiel zu Ende ist, erscheinen die Spieler hier.</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Direkter Vergleich</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>Play against someone to start a head-to-head record.</source>
        <translation>Spiel gegen jemanden, dann erscheint hier der direkte Vergleich.</translation>
    </message>
    <message>
        <source>Rename or Merge…</source>
        <translation>Umbenennen/vereinen…</translation>
    </message>
    <message>
        <source>Delete Player…</source>
        <translation>Spieler löschen…</translation>
    </message>
    <message>
        <source>{name} (computer)</source>
        <translation>{name} (Computer)</translation>
    </message>
    <message>
        <source>Type a new name, or another player&apos;s name to merge the two.</source>
        <translation>Gib einen neuen Namen ein oder den eines anderen Spielers, um beide zu vereinen.</translation>
    </message>
    <message>
        <source>Rename or Merge</source>
        <translation>Umbenennen oder vereinen</translation>
    </message>
    <message>
        <source>Merge {old} into {new}, so that they are one player? This cannot be undone.</source>
        <translation>{old} und {new} zu einem Spieler vereinen? Der zweite Name bleibt. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Vereinen</translation>
    </message>
    <message>
        <source>Delete &quot;{name}&quot; and their games? Finished games with other people stay in those people&apos;s records, without the name. This cannot be undone.</source>
        <translation>„{name}“ samt Spielen löschen? Beendete Spiele mit anderen bleiben ohne den Namen in deren Statistik. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>Podium</name>
    <message>
        <source>Podium: {pupils}</source>
        <translation>Siegertreppchen: {pupils}</translation>
    </message>
</context>
<context>
    <name>PodiumScreen</name>
    <message>
        <source>Next Round</source>
        <extracomment>A round is one game that a whole class plays at once, not a turn.</extracomment>
        <translation>Nächste Runde</translation>
    </message>
    <message>
        <source>Hardest Pairs</source>
        <extracomment>The pairs of cards that are missed most often.</extracomment>
        <translation>Knifflige Paare</translation>
    </message>
    <message>
        <source>Change the Round</source>
        <translation>Runde ändern</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>Bericht…</translation>
    </message>
    <message>
        <source>The round is over</source>
        <translation>Die Runde ist vorbei</translation>
    </message>
    <message>
        <source>{team} wins!</source>
        <translation>{team} gewinnt!</translation>
    </message>
    <message>
        <source>A tie: {teams}</source>
        <translation>Gleichstand: {teams}</translation>
    </message>
    <message numerus="yes">
        <source>Together you found %n pair(s)</source>
        <translation>
            <numerusform>Zusammen habt ihr %n Paar gefunden</numerusform>
            <numerusform>Zusammen habt ihr %n Paare gefunden</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PrintDialog</name>
    <message>
        <source>Print to PDF</source>
        <translation>Als PDF drucken</translation>
    </message>
    <message>
        <source>&amp;Backs, for printing on both sides</source>
        <extracomment>The patterned side of a card.</extracomment>
        <translation>Karten&amp;rücken, für beidseitigen Druck</translation>
    </message>
    <message>
        <source>P&amp;lain backs, to save ink</source>
        <extracomment>The patterned side of a card.</extracomment>
        <translation>&amp;Einfarbige Kartenrücken, um Tinte zu sparen</translation>
    </message>
    <message>
        <source>A list of the &amp;answers</source>
        <translation>Liste der &amp;Lösungen</translation>
    </message>
    <message>
        <source>&amp;Paper</source>
        <translation>&amp;Papier</translation>
    </message>
    <message numerus="yes">
        <source>The cards fill %n sheet(s). Print at actual size, and for backs, turn the paper over its long edge.</source>
        <extracomment>Sheets of paper.</extracomment>
        <translation>
            <numerusform>Die Karten füllen %n Blatt. Drucke in Originalgröße und wende das Papier für die Kartenrücken über die lange Kante.</numerusform>
            <numerusform>Die Karten füllen %n Blätter. Drucke in Originalgröße und wende das Papier für die Kartenrücken über die lange Kante.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>PDF speichern…</translation>
    </message>
    <message>
        <source>Saved {path}</source>
        <translation>Gespeichert: {path}</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>{deck}: the answers</source>
        <translation>{deck}: die Lösungen</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>A button: begin the game.</extracomment>
        <translation>Start</translation>
    </message>
    <message>
        <source>More Options</source>
        <translation>Mehr Optionen</translation>
    </message>
    <message>
        <source>Some options have been changed</source>
        <translation>Einige Optionen sind geändert</translation>
    </message>
</context>
<context>
    <name>PupilGrid</name>
    <message>
        <source>Pupils</source>
        <translation>Schüler</translation>
    </message>
    <message>
        <source>{name} (away)</source>
        <translation>{name} (nicht da)</translation>
    </message>
    <message>
        <source>Pupils will show here as they join.</source>
        <translation>Wer beitritt, erscheint hier.</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <translation>{name} entfernen</translation>
    </message>
    <message>
        <source>The pupil&apos;s earlier rounds in this class get the new name too.</source>
        <translation>Auch die früheren Runden in dieser Klasse bekommen den neuen Namen.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
</context>
<context>
    <name>PupilsDialog</name>
    <message>
        <source>Pupils</source>
        <translation>Schüler</translation>
    </message>
    <message>
        <source>Choose a pupil to rename or remove.</source>
        <translation>Wähle, wen du umbenennen oder entfernen willst.</translation>
    </message>
</context>
<context>
    <name>Reactions</name>
    <message>
        <source>Wave</source>
        <comment>a greeting with the hand</comment>
        <translation>Winken</translation>
    </message>
    <message>
        <source>Clap</source>
        <translation>Klatschen</translation>
    </message>
    <message>
        <source>Laugh</source>
        <translation>Lachen</translation>
    </message>
    <message>
        <source>{name} waves.</source>
        <translation>{name} winkt.</translation>
    </message>
    <message>
        <source>{name} claps.</source>
        <translation>{name} klatscht.</translation>
    </message>
    <message>
        <source>{name} laughs.</source>
        <translation>{name} lacht.</translation>
    </message>
</context>
<context>
    <name>ReadingPicker</name>
    <message>
        <source>Ways to read the list</source>
        <translation>Lesarten der Liste</translation>
    </message>
    <message>
        <source>Which cards look right?</source>
        <translation>Welche Karten sehen richtig aus?</translation>
    </message>
    <message>
        <source>One column</source>
        <translation>Eine Spalte</translation>
    </message>
    <message>
        <source>Split at: {0}</source>
        <translation>Getrennt bei: {0}</translation>
    </message>
    <message>
        <source>Only column {0}</source>
        <translation>Nur Spalte {0}</translation>
    </message>
    <message>
        <source>Columns {0} and {1}</source>
        <translation>Spalten {0} und {1}</translation>
    </message>
    <message>
        <source>With a header</source>
        <translation>Mit Kopfzeile</translation>
    </message>
    <message>
        <source>With no header</source>
        <translation>Ohne Kopfzeile</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>Wie geschrieben</translation>
    </message>
    <message>
        <source>Without formatting codes</source>
        <translation>Ohne Formatcodes</translation>
    </message>
    <message>
        <source>Best guess</source>
        <translation>Am wahrscheinlichsten</translation>
    </message>
</context>
<context>
    <name>RecallChart</name>
    <message>
        <source>Pairs remembered: {early} at first, and {late} lately.</source>
        <extracomment>The share of pairs, once seen, that the player then took.</extracomment>
        <translation>Gemerkte Paare: anfangs {early}, zuletzt {late}.</translation>
    </message>
    <message>
        <source>A game or two of Memory will start this chart.</source>
        <translation>Nach ein, zwei Memory-Spielen beginnt hier das Diagramm.</translation>
    </message>
    <message>
        <source>with help</source>
        <extracomment>The chart&apos;s legend: a hollow dot stands for games that were played with help.</extracomment>
        <translation>mit Hilfe</translation>
    </message>
</context>
<context>
    <name>RecordButton</name>
    <message>
        <source>Opening the microphone…</source>
        <translation>Das Mikrofon wird geöffnet…</translation>
    </message>
    <message>
        <source>Speak now, and then press Stop. It stops after {limit} seconds.</source>
        <translation>Sprich jetzt und drücke dann Stopp. Nach {limit} Sekunden endet die Aufnahme.</translation>
    </message>
    <message>
        <source>Record</source>
        <extracomment>A button: record a sound.</extracomment>
        <translation>Aufnehmen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Speak now</source>
        <translation>Sprich jetzt</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Pair</source>
        <extracomment>Pairs of matching cards, not couples.</extracomment>
        <translation>Paar</translation>
    </message>
    <message>
        <source>Missed by</source>
        <translation>Verpasst von</translation>
    </message>
    <message>
        <source>Not found by</source>
        <translation>Nicht gefunden von</translation>
    </message>
    <message>
        <source>Mistaken for</source>
        <translation>Verwechselt mit</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Schüler</translation>
    </message>
    <message>
        <source>Pairs</source>
        <extracomment>Pairs of matching cards, not couples.</extracomment>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Turns</source>
        <extracomment>A turn is one player&apos;s go, not a round of a class.</extracomment>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>How long the game took.</extracomment>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Missed pairs</source>
        <translation>Verpasste Paare</translation>
    </message>
    <message>
        <source>Missed pairs are given by their numbers in the first table.</source>
        <extracomment>A table here has rows and columns.</extracomment>
        <translation>Verpasste Paare sind mit ihrer Nummer aus der ersten Tabelle angegeben.</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Round</source>
        <extracomment>A round is one game that a whole class plays at once, not a turn.</extracomment>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Turns per pair</source>
        <extracomment>A turn is one player&apos;s go, not a round of a class.</extracomment>
        <translation>Züge je Paar</translation>
    </message>
    <message>
        <source>Class average</source>
        <translation>Klassenschnitt</translation>
    </message>
</context>
<context>
    <name>ReportDialog</name>
    <message>
        <source>Class Report</source>
        <translation>Klassenbericht</translation>
    </message>
    <message>
        <source>&amp;Round</source>
        <extracomment>A round is one game that a whole class plays at once, not a turn.</extracomment>
        <translation>&amp;Runde</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Delete Class…</source>
        <translation>Klasse löschen…</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>Als CSV speichern</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Als PDF speichern…</translation>
    </message>
    <message>
        <source>Play a round with this class, and its report will show here.</source>
        <translation>Spiele eine Runde mit dieser Klasse, dann erscheint hier der Bericht.</translation>
    </message>
    <message>
        <source>Pairs</source>
        <extracomment>Pairs of matching cards, not couples.</extracomment>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Schüler</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>This &amp;Round…</source>
        <translation>Diese &amp;Runde…</translation>
    </message>
    <message>
        <source>&amp;All Rounds…</source>
        <translation>&amp;Alle Runden…</translation>
    </message>
    <message>
        <source>The figures are numbers of pupils. A wrong choice counts against both cards&apos; pairs.</source>
        <translation>Die Zahlen zählen Schüler. Bei einer falschen Wahl gelten die Paare beider Karten als verpasst.</translation>
    </message>
    <message>
        <source>The figures are numbers of pupils. A pair is missed only if its other card had been seen.</source>
        <translation>Die Zahlen zählen Schüler. Ein Paar gilt nur als verpasst, wenn seine andere Karte schon zu sehen war.</translation>
    </message>
    <message>
        <source>Saved {path}</source>
        <translation>Gespeichert: {path}</translation>
    </message>
    <message>
        <source>Rename Class</source>
        <translation>Klasse umbenennen</translation>
    </message>
    <message>
        <source>Its rounds are kept under the new name.</source>
        <translation>Ihre Runden bleiben unter dem neuen Namen erhalten.</translation>
    </message>
    <message>
        <source>Delete {name}, with all its rounds and its pupils&apos; games? This cannot be undone.</source>
        <translation>{name} mit allen Runden und den Spielen der Schüler löschen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Delete Class</source>
        <translation>Klasse löschen</translation>
    </message>
</context>
<context>
    <name>ReportView</name>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>What the compiler said</source>
        <translation>Meldungen des Compilers</translation>
    </message>
    <message numerus="yes">
        <source>The smallest failing game that was found has %n card(s).</source>
        <translation>
            <numerusform>Das kleinste gefundene Spiel, an dem es scheitert, hat %n Karte.</numerusform>
            <numerusform>Das kleinste gefundene Spiel, an dem es scheitert, hat %n Karten.</numerusform>
        </translation>
    </message>
    <message>
        <source>{group}: {right} of {games}</source>
        <translation>{group}: {right} von {games}</translation>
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
        <translation>Details</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s) of 3</source>
        <translation>
            <numerusform>%n von 3 Sternen</numerusform>
            <numerusform>%n von 3 Sternen</numerusform>
        </translation>
    </message>
    <message>
        <source>A trophy</source>
        <translation>Ein Pokal</translation>
    </message>
    <message>
        <source>A sticker</source>
        <translation>Ein Sticker</translation>
    </message>
</context>
<context>
    <name>RoundScreen</name>
    <message>
        <source>End the Round</source>
        <extracomment>A round is one game that a whole class plays at once, not a turn.</extracomment>
        <translation>Runde beenden</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Find the pairs!</source>
        <translation>Findet die Paare!</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>Alle zusammen</translation>
    </message>
    <message>
        <source>Pairs found: {count}</source>
        <translation>Gefundene Paare: {count}</translation>
    </message>
</context>
<context>
    <name>SavedGamesDialog</name>
    <message>
        <source>Saved Games</source>
        <translation>Gespeicherte Spiele</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>Zuletzt gespielt</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>How long the game took.</extracomment>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Verwerfen…</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Discard this unfinished game? It cannot be brought back.</source>
        <translation>Dieses angefangene Spiel verwerfen? Es lässt sich nicht zurückholen.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
</context>
<context>
    <name>SeatCard</name>
    <message>
        <source>Picture of player {number}</source>
        <translation>Bild von Spieler {number}</translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <translation>Name von Spieler {number}</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>A helping hand for player {number}</source>
        <translation>Helfende Hand für Spieler {number}</translation>
    </message>
    <message>
        <source>Remove player {number}</source>
        <translation>Spieler {number} entfernen</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>Ein Gast</translation>
    </message>
</context>
<context>
    <name>SeatPicker</name>
    <message>
        <source>Add a Player</source>
        <translation>Spieler hinzufügen</translation>
    </message>
    <message>
        <source>Just me</source>
        <translation>Nur ich</translation>
    </message>
    <message>
        <source>Players: {names}</source>
        <translation>Es spielen: {names}</translation>
    </message>
    <message>
        <source>{name}, who has joined</source>
        <translation>{name}, schon dabei</translation>
    </message>
    <message>
        <source>{name}, on their own computer</source>
        <translation>{name}, am eigenen Computer</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Wer spielt mit?</translation>
    </message>
    <message>
        <source>Computer: {level}</source>
        <translation>Computer: {level}</translation>
    </message>
    <message>
        <source>A friend on another device</source>
        <translation>Jemand an einem anderen Gerät</translation>
    </message>
    <message>
        <source>Other players</source>
        <translation>Weitere Spieler</translation>
    </message>
    <message>
        <source>{name}: choose as player {number}</source>
        <translation>{name}: als Spieler {number} wählen</translation>
    </message>
    <message>
        <source>{name}: player {number}</source>
        <translation>{name}: Spieler {number}</translation>
    </message>
    <message>
        <source>Buddy keeps the game close by remembering more or less. It knows only cards that have been shown.</source>
        <translation>Kumpel merkt sich mal mehr, mal weniger, damit es knapp bleibt. Er kennt nur Karten, die schon zu sehen waren.</translation>
    </message>
</context>
<context>
    <name>SeparatorBox</name>
    <message>
        <source>Choose one, or type your own</source>
        <translation>Wähle eins oder gib ein eigenes ein</translation>
    </message>
    <message>
        <source>Automatic</source>
        <extracomment>The character between columns is found automatically.</extracomment>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Komma</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Semikolon</translation>
    </message>
    <message>
        <source>Tab</source>
        <extracomment>The Tab character.</extracomment>
        <translation>Tabulator</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>Bindestrich</translation>
    </message>
    <message>
        <source>Equals sign</source>
        <translation>Gleichheitszeichen</translation>
    </message>
    <message>
        <source>Colon</source>
        <translation>Doppelpunkt</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>Senkrechter Strich</translation>
    </message>
    <message>
        <source>Where the alphabet changes</source>
        <translation>Wechsel der Schrift</translation>
    </message>
    <message>
        <source>Line break</source>
        <translation>Zeilenumbruch</translation>
    </message>
    <message>
        <source>Several spaces</source>
        <translation>Mehrere Leerzeichen</translation>
    </message>
    <message>
        <source>One space</source>
        <translation>Ein Leerzeichen</translation>
    </message>
    <message>
        <source>First comma</source>
        <translation>Erstes Komma</translation>
    </message>
    <message>
        <source>First semicolon</source>
        <translation>Erstes Semikolon</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keins</translation>
    </message>
</context>
<context>
    <name>ServerNote</name>
    <message>
        <source>Over the internet, you meet at {server}.</source>
        <translation>Übers Internet trefft ihr euch bei {server}.</translation>
    </message>
    <message>
        <source>Over the internet, you meet at relay.magic-wormhole.io, a public server that the author of magic-wormhole runs as a favour.</source>
        <translation>Übers Internet trefft ihr euch bei relay.magic-wormhole.io, einem öffentlichen Server, den der Autor von magic-wormhole freundlicherweise betreibt.</translation>
    </message>
    <message>
        <source>It sees your internet addresses and when you play. Names and cards are encrypted.</source>
        <translation>Der Server sieht eure Internetadressen und wann ihr spielt. Namen und Karten sind verschlüsselt.</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Look and Sound</source>
        <translation>Aussehen und Ton</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Accessibility</source>
        <translation>Barrierefreiheit</translation>
    </message>
    <message>
        <source>Green felt</source>
        <translation>Grüner Filz</translation>
    </message>
    <message>
        <source>Blue linen</source>
        <translation>Blaues Leinen</translation>
    </message>
    <message>
        <source>Burgundy velvet</source>
        <translation>Weinroter Samt</translation>
    </message>
    <message>
        <source>Walnut</source>
        <translation>Nussbaum</translation>
    </message>
    <message>
        <source>Classic back</source>
        <extracomment>The patterned side of a card.</extracomment>
        <translation>Kartenrücken Klassisch</translation>
    </message>
    <message>
        <source>Night back</source>
        <translation>Kartenrücken Nacht</translation>
    </message>
    <message>
        <source>Garden back</source>
        <translation>Kartenrücken Garten</translation>
    </message>
    <message>
        <source>Sunny back</source>
        <translation>Kartenrücken Sonne</translation>
    </message>
    <message>
        <source>Tablecloth</source>
        <translation>Tischdecke</translation>
    </message>
    <message>
        <source>A colour for each suit</source>
        <translation>Vierfarbiges Blatt</translation>
    </message>
    <message>
        <source>Large numbers on cards</source>
        <translation>Große Zahlen auf den Karten</translation>
    </message>
    <message>
        <source>Same as this computer</source>
        <translation>Wie dieser Computer</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>&amp;Bewegung</translation>
    </message>
    <message>
        <source>Turn the sound off</source>
        <translation>Ton ausschalten</translation>
    </message>
    <message>
        <source>Leave this empty to meet friends on the free public server. Fill it in only if you or your school have a server of your own.</source>
        <translation>Lass das Feld leer, um Freunde über den kostenlosen öffentlichen Server zu treffen. Trag nur etwas ein, wenn du oder deine Schule einen eigenen Server habt.</translation>
    </message>
    <message>
        <source>Time to look at a &amp;wrong pair</source>
        <translation>&amp;Zeit für ein falsches Paar</translation>
    </message>
    <message>
        <source>&amp;Server for internet games</source>
        <translation>Server für &amp;Internetspiele</translation>
    </message>
    <message>
        <source>Mouse, keyboard or touch</source>
        <translation>Maus, Tastatur oder Touchscreen</translation>
    </message>
    <message>
        <source>One switch</source>
        <comment>a large button for a disabled player</comment>
        <translation>Ein Taster</translation>
    </message>
    <message>
        <source>Two switches</source>
        <comment>large buttons for a disabled player</comment>
        <translation>Zwei Taster</translation>
    </message>
    <message>
        <source>Resting the pointer (dwell)</source>
        <translation>Verweilen mit dem Zeiger</translation>
    </message>
    <message>
        <source>&amp;Play with</source>
        <translation>Spielen &amp;mit</translation>
    </message>
    <message>
        <source>The &amp;highlight moves every</source>
        <translation>Der &amp;Rahmen wartet jeweils</translation>
    </message>
    <message>
        <source>The pointer must &amp;rest for</source>
        <translation>&amp;Verweildauer des Zeigers</translation>
    </message>
    <message>
        <source>Someone who cannot use these can play with switches, an eye tracker or a head mouse.</source>
        <translation>Wer diese nicht bedienen kann, spielt mit Tastern, einer Augensteuerung oder einer Kopfmaus.</translation>
    </message>
    <message>
        <source>A highlight moves over the rows, and then along one. Any key or click picks. You can still aim the mouse at a button, or come back here by the Game menu.</source>
        <translation>Ein Rahmen wandert über die Reihen und dann eine Reihe entlang. Jede Taste und jeder Klick wählt aus. Mit der Maus kannst du weiter auf eine Schaltfläche zielen oder über das Menü „Spiel“ hierher zurückkommen.</translation>
    </message>
    <message>
        <source>Space or a left click moves the highlight. Enter or a right click picks. You can still aim the mouse at a button, or come back here by the Game menu.</source>
        <translation>Leertaste oder Linksklick bewegt den Rahmen. Enter oder Rechtsklick wählt aus. Mit der Maus kannst du weiter auf eine Schaltfläche zielen oder über das Menü „Spiel“ hierher zurückkommen.</translation>
    </message>
    <message>
        <source>For an eye tracker or a head mouse. Rest the pointer on a card or a button until the ring is full. Clicks and keys work as usual.</source>
        <translation>Für Augensteuerung oder Kopfmaus. Lass den Zeiger auf einer Karte oder Schaltfläche ruhen, bis der Ring voll ist. Klicks und Tasten wirken wie sonst.</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>Light colours, not a low weight.</extracomment>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Reduced</source>
        <translation>Reduziert</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>&amp;Farben</translation>
    </message>
    <message>
        <source>&amp;Text size</source>
        <translation>Schrift&amp;größe</translation>
    </message>
    <message>
        <source>Leave matched pairs face up</source>
        <translation>Paare offen liegen lassen</translation>
    </message>
    <message>
        <source>Number the cards in Memory</source>
        <translation>Memory-Karten nummerieren</translation>
    </message>
    <message>
        <source>Hide waves, claps and laughs</source>
        <translation>Winken, Klatschen und Lachen ausblenden</translation>
    </message>
</context>
<context>
    <name>Shedding</name>
    <message>
        <source>Open a Shedding Game</source>
        <translation>Ablegespiel öffnen</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Erste Schritte</translation>
    </message>
    <message>
        <source>A close finish</source>
        <translation>Knappes Ende</translation>
    </message>
    <message>
        <source>Big numbers</source>
        <translation>Große Zahlen</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>Marathon</translation>
    </message>
    <message>
        <source>GIVE</source>
        <extracomment>A verb, printed on a card.</extracomment>
        <translation>GIB</translation>
    </message>
    <message>
        <source>TAKE</source>
        <extracomment>A verb, printed on a card.</extracomment>
        <translation>NIMM</translation>
    </message>
    <message>
        <source>First player</source>
        <translation>Spieler 1</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>Spieler 2</translation>
    </message>
    <message numerus="yes">
        <source>{player} gives %n card(s)</source>
        <translation>
            <numerusform>{player} gibt %n Karte</numerusform>
            <numerusform>{player} gibt %n Karten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{player} takes %n card(s)</source>
        <translation>
            <numerusform>{player} nimmt %n Karte</numerusform>
            <numerusform>{player} nimmt %n Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>{comparison} is true</source>
        <translation>{comparison} ist wahr</translation>
    </message>
    <message>
        <source>{comparison} is false</source>
        <translation>{comparison} ist falsch</translation>
    </message>
    <message>
        <source>{comparison}, so {card} goes to the bin.</source>
        <translation>{comparison}, also kommt die {card} in die Ablage.</translation>
    </message>
    <message>
        <source>{comparison}, so {card} goes to the second player.</source>
        <translation>{comparison}, also geht die {card} an Spieler 2.</translation>
    </message>
    <message>
        <source>{comparison}, so {card} goes to the first player.</source>
        <translation>{comparison}, also geht die {card} an Spieler 1.</translation>
    </message>
    <message>
        <source>The cards are dealt. Press Space to play, or the right arrow for one step.</source>
        <translation>Die Karten sind verteilt. Leertaste: abspielen. Pfeil nach rechts: ein Schritt.</translation>
    </message>
    <message>
        <source>Turn {turn}: the card drawn is {card}. {order}.</source>
        <extracomment>Drawn means taken from the pile.</extracomment>
        <translation>Zug {turn}: Gezogen wird die {card}. {order}.</translation>
    </message>
    <message numerus="yes">
        <source>The giver has only %n card(s).</source>
        <translation>
            <numerusform>Der Geber hat nur %n Karte.</numerusform>
            <numerusform>Der Geber hat nur %n Karten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lands: {comparison}</source>
        <extracomment>Lands means that the card is put on the other player&apos;s pile.</extracomment>
        <translation>Landet: {comparison}</translation>
    </message>
    <message>
        <source>Bin: {comparison}</source>
        <translation>Ablage: {comparison}</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>The state before the first move.</extracomment>
        <translation>Start</translation>
    </message>
    <message>
        <source>{turn}. {order}</source>
        <translation>{turn}. {order}</translation>
    </message>
    <message numerus="yes">
        <source>A draw, with %n card(s) in the bin</source>
        <extracomment>A tied game.</extracomment>
        <translation>
            <numerusform>Unentschieden, %n Karte in der Ablage</numerusform>
            <numerusform>Unentschieden, %n Karten in der Ablage</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{player} wins, with %n card(s) in the bin</source>
        <translation>
            <numerusform>{player} gewinnt, %n Karte in der Ablage</numerusform>
            <numerusform>{player} gewinnt, %n Karten in der Ablage</numerusform>
        </translation>
    </message>
    <message>
        <source>The players have no cards, so there are no turns.</source>
        <translation>Die Spieler haben keine Karten, also gibt es keine Züge.</translation>
    </message>
    <message>
        <source>The table deck is empty, so there are no turns.</source>
        <translation>Der Tischstapel ist leer, also gibt es keine Züge.</translation>
    </message>
    <message>
        <source>The winner has no cards left.</source>
        <translation>Der Gewinner hat keine Karten mehr.</translation>
    </message>
    <message>
        <source>The table deck is used up, and the decks are equal.</source>
        <translation>Der Tischstapel ist aufgebraucht, und die Stapel sind gleich groß.</translation>
    </message>
    <message>
        <source>The table deck is used up, so the smaller deck wins.</source>
        <translation>Der Tischstapel ist aufgebraucht, also gewinnt der kleinere Stapel.</translation>
    </message>
</context>
<context>
    <name>SheddingPage</name>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Save the &amp;Game As…</source>
        <translation>&amp;Spiel speichern unter…</translation>
    </message>
    <message>
        <source>Export the &amp;Moves…</source>
        <translation>&amp;Verlauf exportieren…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Check a Program</source>
        <translation>Programm prüfen</translation>
    </message>
    <message>
        <source>Shedding Game</source>
        <translation>Ablegespiel</translation>
    </message>
    <message>
        <source>A random game</source>
        <translation>Ein Zufallsspiel</translation>
    </message>
    <message>
        <source>The class&apos;s marks are not saved. Throw them away?</source>
        <extracomment>A mark is a student&apos;s grade.</extracomment>
        <translation>Die Bewertung der Klasse ist nicht gespeichert. Verwerfen?</translation>
    </message>
    <message>
        <source>Throw Away</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Marks</source>
        <extracomment>A mark is a student&apos;s grade.</extracomment>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>The file has changed, but the table shows what you are writing here.</source>
        <extracomment>The table is the card table on screen.</extracomment>
        <translation>Die Datei hat sich geändert, aber der Tisch zeigt, was du hier schreibst.</translation>
    </message>
    <message>
        <source>A homework program may not be able to read this file. Save writes the strict format: the counts, and then one card a line.</source>
        <translation>Ein Hausaufgaben-Programm kann diese Datei vielleicht nicht lesen. „Speichern“ schreibt das strenge Format: die Anzahlen und dann eine Karte pro Zeile.</translation>
    </message>
    <message>
        <source>Your own game</source>
        <translation>Dein eigenes Spiel</translation>
    </message>
    <message>
        <source>Correct the error in the game before you save it.</source>
        <translation>Korrigiere den Fehler im Spiel, bevor du es speicherst.</translation>
    </message>
    <message>
        <source>Export the Moves</source>
        <translation>Verlauf exportieren</translation>
    </message>
    <message>
        <source>Back to the Marks</source>
        <translation>Zurück zur Bewertung</translation>
    </message>
    <message>
        <source>{name}: a failing game</source>
        <translation>{name}: Hier scheitert das Programm</translation>
    </message>
    <message>
        <source>A game that your program fails</source>
        <translation>Hier scheitert dein Programm</translation>
    </message>
    <message>
        <source>Save the Game</source>
        <translation>Spiel speichern</translation>
    </message>
</context>
<context>
    <name>Shelf</name>
    <message>
        <source>Previous page</source>
        <translation>Vorherige Seite</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Nächste Seite</translation>
    </message>
</context>
<context>
    <name>Sounds</name>
    <message>
        <source>There is no sound, because these system libraries are missing: {names}.</source>
        <translation>Es gibt keinen Ton, weil diese Systembibliotheken fehlen: {names}.</translation>
    </message>
    <message>
        <source>There is no sound, because the optional sound part is not installed. {remedy}</source>
        <translation>Es gibt keinen Ton, weil das Zusatzpaket dafür nicht installiert ist. {remedy}</translation>
    </message>
    <message>
        <source>There is no sound, because Qt Multimedia did not load: {cause}</source>
        <translation>Es gibt keinen Ton, weil Qt Multimedia nicht geladen wurde: {cause}</translation>
    </message>
    <message>
        <source>There is no sound, because no audio device was found.</source>
        <translation>Es gibt keinen Ton, weil kein Audiogerät gefunden wurde.</translation>
    </message>
    <message>
        <source>There is no sound, because the sound service does not answer.</source>
        <translation>Es gibt keinen Ton, weil der Audiodienst nicht antwortet.</translation>
    </message>
    <message>
        <source>There is no sound, because playback failed: {cause}</source>
        <translation>Es gibt keinen Ton, weil die Wiedergabe fehlgeschlagen ist: {cause}</translation>
    </message>
</context>
<context>
    <name>Sources</name>
    <message>
        <source>Two players try to get rid of their cards, and a file fixes every move. Open one, or drop it on this window.</source>
        <translation>Zwei Spieler wollen ihre Karten loswerden, und eine Datei legt jeden Zug fest. Öffne eine oder ziehe sie in dieses Fenster.</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>Random Game</source>
        <translation>Zufallsspiel</translation>
    </message>
    <message>
        <source>Write a Game</source>
        <translation>Spiel schreiben</translation>
    </message>
    <message>
        <source>Watch a game</source>
        <translation>Bei einem Spiel zuschauen</translation>
    </message>
    <message>
        <source>Or try a sample:</source>
        <translation>Oder probier ein Beispiel:</translation>
    </message>
    <message>
        <source>A &amp;File…</source>
        <translation>&amp;Datei…</translation>
    </message>
    <message>
        <source>A &amp;Random Game</source>
        <translation>&amp;Zufallsspiel</translation>
    </message>
    <message>
        <source>The Game That You Were &amp;Writing</source>
        <translation>Dein &amp;angefangenes Spiel</translation>
    </message>
    <message>
        <source>&amp;Write a Game</source>
        <translation>&amp;Spiel schreiben</translation>
    </message>
    <message>
        <source>&amp;Check a Program…</source>
        <translation>&amp;Programm prüfen…</translation>
    </message>
    <message>
        <source>Sample: {title}</source>
        <translation>Beispiel: {title}</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>This computer has no voice for {language}, so those cards are not spoken.</source>
        <translation>Dieser Computer hat keine Stimme für {language}, deshalb werden diese Karten nicht vorgelesen.</translation>
    </message>
    <message>
        <source>Cards cannot be spoken, because Qt&apos;s speech module did not load: {cause}</source>
        <translation>Karten lassen sich nicht vorlesen, weil das Sprachmodul von Qt nicht geladen wurde: {cause}</translation>
    </message>
    <message>
        <source>Cards cannot be spoken, because no speech engine works on this computer. On Linux, install speech-dispatcher and espeak-ng. {cause}</source>
        <translation>Karten lassen sich nicht vorlesen, weil auf diesem Computer keine Sprachausgabe funktioniert. Installiere unter Linux speech-dispatcher und espeak-ng. {cause}</translation>
    </message>
    <message>
        <source>Cards cannot be spoken, because the speech service does not answer.</source>
        <translation>Karten lassen sich nicht vorlesen, weil die Sprachausgabe nicht antwortet.</translation>
    </message>
    <message>
        <source>A card was not spoken, because speech failed: {cause}</source>
        <translation>Eine Karte wurde nicht vorgelesen, weil die Sprachausgabe fehlgeschlagen ist: {cause}</translation>
    </message>
</context>
<context>
    <name>StarCalendar</name>
    <message>
        <source>Later</source>
        <comment>the next month</comment>
        <translation>Später</translation>
    </message>
    <message>
        <source>Earlier</source>
        <comment>the month before</comment>
        <translation>Früher</translation>
    </message>
    <message>
        <source>Show the month before</source>
        <translation>Den Monat davor zeigen</translation>
    </message>
    <message>
        <source>Show the next month</source>
        <translation>Den nächsten Monat zeigen</translation>
    </message>
    <message>
        <source>Play Today&apos;s deal from the menu, and its stars will show here.</source>
        <translation>Spiele im Menü „Spiel des Tages“, dann erscheinen die Sterne hier.</translation>
    </message>
</context>
<context>
    <name>StarGoal</name>
    <message numerus="yes">
        <source>Three stars for %n turn(s) or fewer</source>
        <translation>
            <numerusform>Drei Sterne bis zu %n Zug</numerusform>
            <numerusform>Drei Sterne bis zu %n Zügen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s) of 3</source>
        <translation>
            <numerusform>%n von 3 Sternen</numerusform>
            <numerusform>%n von 3 Sternen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>This record is damaged.</source>
        <extracomment>A record is a saved game, not a best score.</extracomment>
        <translation>Dieser Eintrag ist beschädigt.</translation>
    </message>
    <message numerus="yes">
        <source>Solo, in %n turn(s)</source>
        <translation>
            <numerusform>Solo, in %n Zug</numerusform>
            <numerusform>Solo, in %n Zügen</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw</source>
        <extracomment>A tied game.</extracomment>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>{name} won</source>
        <translation>Sieg für {name}</translation>
    </message>
    <message>
        <source>hints</source>
        <translation>Tipps</translation>
    </message>
</context>
<context>
    <name>StatisticsPage</name>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>For a &amp;Spreadsheet (CSV)…</source>
        <translation>Für eine &amp;Tabelle (CSV)…</translation>
    </message>
    <message>
        <source>CSV with &amp;Commas…</source>
        <translation>CSV mit &amp;Kommas…</translation>
    </message>
    <message>
        <source>CSV with Semi&amp;colons…</source>
        <translation>CSV mit &amp;Semikolons…</translation>
    </message>
    <message>
        <source>For a &amp;Program (JSON)…</source>
        <translation>Für ein &amp;Programm (JSON)…</translation>
    </message>
    <message>
        <source>Back to the Game</source>
        <translation>Zum Spiel</translation>
    </message>
    <message>
        <source>Back to the Menu</source>
        <translation>Zum Menü</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
</context>
<context>
    <name>Sticker</name>
    <message>
        <source>The place for the sticker of board {number}</source>
        <extracomment>A board is one stop of the journey.</extracomment>
        <translation>Der Platz für den Sticker von Station {number}</translation>
    </message>
</context>
<context>
    <name>Stop</name>
    <message>
        <source>{size} against {name}</source>
        <translation>{size} gegen {name}</translation>
    </message>
    <message>
        <source>ready to play</source>
        <translation>bereit zum Spielen</translation>
    </message>
    <message>
        <source>not open yet</source>
        <translation>noch nicht offen</translation>
    </message>
    <message>
        <source>Board {number}, {size}: {state}</source>
        <extracomment>A board is one stop of the journey.</extracomment>
        <translation>Station {number}, {size}: {state}</translation>
    </message>
</context>
<context>
    <name>Teams</name>
    <message>
        <source>Team {number}</source>
        <translation>Team {number}</translation>
    </message>
</context>
<context>
    <name>TermTab</name>
    <message>
        <source>Rounds</source>
        <extracomment>A round is one game that a whole class plays at once, not a turn.</extracomment>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Play a round with this class, and its report will show here.</source>
        <translation>Spiele eine Runde mit dieser Klasse, dann erscheint hier der Bericht.</translation>
    </message>
    <message>
        <source>P&amp;upil</source>
        <translation>S&amp;chüler</translation>
    </message>
</context>
<context>
    <name>TicTacToe</name>
    <message>
        <source>empty</source>
        <translation>leer</translation>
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
        <translation>Schaffe drei in einer Reihe: waagerecht, senkrecht oder diagonal.</translation>
    </message>
    <message numerus="yes">
        <source>%n empty square(s)</source>
        <translation>
            <numerusform>%n freies Feld</numerusform>
            <numerusform>%n freie Felder</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TicTacToeBoard</name>
    <message>
        <source>Board</source>
        <extracomment>The grid of nine squares.</extracomment>
        <translation>Spielfeld</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Bin</source>
        <extracomment>The bin is the discard pile, not a rubbish bin.</extracomment>
        <translation>Ablage</translation>
    </message>
</context>
<context>
    <name>Times</name>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n Sekunde</numerusform>
            <numerusform>%n Sekunden</numerusform>
        </translation>
    </message>
    <message>
        <source>{fraction} seconds</source>
        <translation>{fraction} Sekunden</translation>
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
        <translation>Tipp</translation>
    </message>
    <message>
        <source>A hint from what has been shown so far (H)</source>
        <translation>Ein Tipp aus dem, was bisher zu sehen war (H)</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Du bist dran</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>Gäste</translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <translation>{name} entfernen</translation>
    </message>
    <message>
        <source>Invite your friends</source>
        <translation>Lade deine Freunde ein</translation>
    </message>
</context>
<context>
    <name>Turns</name>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n Sieg</numerusform>
            <numerusform>%n Siege</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n draw(s)</source>
        <extracomment>Draws are tied games, not drawn cards or drawings.</extracomment>
        <translation>
            <numerusform>%n Unentschieden</numerusform>
            <numerusform>%n Unentschieden</numerusform>
        </translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Das Spiel ist zu Ende.</translation>
    </message>
    <message>
        <source>{name}&apos;s turn</source>
        <extracomment>A turn is one player&apos;s go, not a round of a class.</extracomment>
        <translation>{name} ist am Zug</translation>
    </message>
    <message>
        <source>It&apos;s a draw</source>
        <extracomment>A tied game.</extracomment>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>{name} wins</source>
        <translation>{name} gewinnt</translation>
    </message>
    <message>
        <source>Press Space to go on.</source>
        <translation>Weiter mit der Leertaste.</translation>
    </message>
    <message>
        <source>Your teacher has paused the round.</source>
        <translation>Deine Lehrkraft hat die Runde angehalten.</translation>
    </message>
    <message>
        <source>The round is over.</source>
        <extracomment>A round is one game that a whole class plays at once, not a turn.</extracomment>
        <translation>Die Runde ist vorbei.</translation>
    </message>
    <message>
        <source>Getting the cards…</source>
        <translation>Die Karten werden geholt…</translation>
    </message>
    <message>
        <source>Your teacher starts the next round.</source>
        <translation>Deine Lehrkraft startet die nächste Runde.</translation>
    </message>
    <message>
        <source>Ready for a rematch: {names}</source>
        <translation>Bereit für die Revanche: {names}</translation>
    </message>
    <message>
        <source>The host has left</source>
        <translation>Der Gastgeber ist gegangen</translation>
    </message>
    <message>
        <source>Waiting for the host</source>
        <translation>Warten auf den Gastgeber</translation>
    </message>
    <message>
        <source>{name} has left</source>
        <translation>{name} ist gegangen</translation>
    </message>
    <message>
        <source>{names} have left</source>
        <translation>{names} sind gegangen</translation>
    </message>
    <message>
        <source>Waiting for {names}</source>
        <translation>Warten auf {names}</translation>
    </message>
    <message>
        <source>Row {row}: {columns}</source>
        <translation>Reihe {row}: {columns}</translation>
    </message>
</context>
<context>
    <name>UnitDialog</name>
    <message>
        <source>Unit</source>
        <extracomment>A unit is a lesson or chapter of a word list.</extracomment>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>&amp;Unit of the selected pairs</source>
        <translation>&amp;Lektion der ausgewählten Paare</translation>
    </message>
    <message>
        <source>Choose one, type a new one, or leave it empty.</source>
        <translation>Wähle eine aus, tippe eine neue ein oder lass das Feld leer.</translation>
    </message>
    <message>
        <source>Set Unit</source>
        <translation>Lektion festlegen</translation>
    </message>
</context>
<context>
    <name>UnitPicker</name>
    <message>
        <source>All units</source>
        <extracomment>A unit is a lesson or chapter of a word list.</extracomment>
        <translation>Alle Lektionen</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n Lektion</numerusform>
            <numerusform>%n Lektionen</numerusform>
        </translation>
    </message>
    <message>
        <source>Units: {chosen}</source>
        <translation>Lektionen: {chosen}</translation>
    </message>
</context>
<context>
    <name>Variants</name>
    <message>
        <source>helping hand</source>
        <extracomment>Help for a weaker player, not a hand of cards.</extracomment>
        <translation>helfende Hand</translation>
    </message>
    <message>
        <source>Buddy</source>
        <translation>Kumpel</translation>
    </message>
    <message>
        <source>one pair a turn</source>
        <translation>ein Paar pro Zug</translation>
    </message>
    <message>
        <source>played before</source>
        <translation>schon gespielt</translation>
    </message>
    <message>
        <source>peek</source>
        <extracomment>A peek shows every card for a few seconds.</extracomment>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>face up</source>
        <translation>offen</translation>
    </message>
</context>
<context>
    <name>Viewer</name>
    <message>
        <source>Steps of the game</source>
        <translation>Schritte des Spiels</translation>
    </message>
    <message>
        <source>Moves</source>
        <extracomment>The steps of a game, each of which moves one card.</extracomment>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>&amp;Turn</source>
        <extracomment>A turn is one player&apos;s go, not a round of a class.</extracomment>
        <translation>&amp;Zug</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Ruhig</translation>
    </message>
    <message>
        <source>Brisk</source>
        <translation>Flott</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>Maximal</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>&amp;Tempo</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A button: start the playback.</extracomment>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Back one turn</source>
        <translation>Einen Zug zurück</translation>
    </message>
    <message>
        <source>Back one card</source>
        <translation>Eine Karte zurück</translation>
    </message>
    <message>
        <source>Forward one card</source>
        <translation>Eine Karte vor</translation>
    </message>
    <message>
        <source>Forward one turn</source>
        <translation>Einen Zug vor</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>Zum Ende</translation>
    </message>
    <message>
        <source>of {turns} · step {step} of {steps}</source>
        <translation>von {turns} · Schritt {step} von {steps}</translation>
    </message>
    <message>
        <source>of {turns}</source>
        <extracomment>It follows the number of a turn: turn 5 of 14.</extracomment>
        <translation>von {turns}</translation>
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
        <translation>Das Spiel geht von selbst weiter, sobald die Verbindung wieder steht. Wer es geschlossen hat, wählt im Menü „Weiterspielen“.</translation>
    </message>
    <message>
        <source>Let a Computer Play for {name}</source>
        <translation>Computer spielt für {name}</translation>
    </message>
    <message>
        <source>Play for {name} Here</source>
        <translation>Hier für {name} spielen</translation>
    </message>
    <message>
        <source>The game is saved. To finish it together later, everyone chooses Continue on the menu.</source>
        <translation>Das Spiel ist gespeichert. Um es später gemeinsam zu beenden, wählen alle im Menü „Weiterspielen“.</translation>
    </message>
    <message>
        <source>The game starts when everyone has it on their screen.</source>
        <translation>Das Spiel beginnt, sobald alle es auf dem Bildschirm haben.</translation>
    </message>
</context>
<context>
    <name>WebInvitation</name>
    <message>
        <source>A QR code that leads to this game</source>
        <translation>Ein QR-Code, der zu diesem Spiel führt</translation>
    </message>
    <message>
        <source>On a phone or tablet</source>
        <translation>Mit Handy oder Tablet</translation>
    </message>
    <message>
        <source>Point its camera at the QR code. There is nothing to install.</source>
        <translation>Richte die Kamera auf den QR-Code. Du musst nichts installieren.</translation>
    </message>
    <message>
        <source>No camera? Open this address in a browser:</source>
        <translation>Keine Kamera? Öffne diese Adresse im Browser:</translation>
    </message>
    <message>
        <source>The address to open in a browser: {address}</source>
        <translation>Die Adresse für den Browser: {address}</translation>
    </message>
    <message>
        <source>Number: {number}</source>
        <translation>Nummer: {number}</translation>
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
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Your picture</source>
        <translation>Dein Bild</translation>
    </message>
    <message>
        <source>The number on the host&apos;s screen</source>
        <translation>Die Nummer auf dem Bildschirm des Gastgebers</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Show waves, claps and laughs</source>
        <translation>Winken, Klatschen und Lachen zeigen</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>you</source>
        <comment>beside the name of the player who is reading</comment>
        <translation>du</translation>
    </message>
    <message>
        <source>Looking for the host… The game goes on by itself.</source>
        <translation>Der Gastgeber wird gesucht … Das Spiel geht von selbst weiter.</translation>
    </message>
    <message>
        <source>You are in. Your teacher starts the round.</source>
        <translation>Du bist dabei. Deine Lehrkraft startet die Runde.</translation>
    </message>
    <message>
        <source>You are in. The game of {game} starts when everyone has joined.</source>
        <translation>Du bist dabei. {game} beginnt, sobald alle da sind.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Du bist dran</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>{name}: {figures}, playing</source>
        <translation>{name}: {figures}, am Zug</translation>
    </message>
    <message>
        <source>{name}: {figures}</source>
        <translation>{name}: {figures}</translation>
    </message>
    <message>
        <source>{name} (you)</source>
        <translation>{name} (du)</translation>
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
        <translation>Klicke, um die Paare zu sehen</translation>
    </message>
    <message>
        <source>Won by {name}: {pairs}</source>
        <translation>Von {name} gewonnen: {pairs}</translation>
    </message>
</context>
<context>
    <name>_HandButton</name>
    <message>
        <source>A helping hand lights up a match that has been shown, unless its player is ahead.</source>
        <extracomment>A match is two cards that belong together, not a contest.</extracomment>
        <translation>Die helfende Hand lässt ein Paar aufleuchten, das schon zu sehen war, außer man liegt vorn.</translation>
    </message>
</context>
<context>
    <name>_Model</name>
    <message>
        <source>Front</source>
        <extracomment>The first card of a pair, as on a flash card.</extracomment>
        <translation>Vorderseite</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>The second card of a pair, not the patterned side or a way back.</extracomment>
        <translation>Rückseite</translation>
    </message>
    <message>
        <source>Unit</source>
        <extracomment>A unit is a lesson or chapter of a word list.</extracomment>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Row {row}, {side}: {card}</source>
        <comment>the side is Front or Back</comment>
        <translation>Zeile {row}, {side}: {card}</translation>
    </message>
    <message>
        <source>empty</source>
        <comment>a cell</comment>
        <translation>leer</translation>
    </message>
</context>
<context>
    <name>_Slip</name>
    <message>
        <source>Making a code…</source>
        <translation>Code wird erstellt…</translation>
    </message>
    <message>
        <source>Copy</source>
        <extracomment>A verb: copy the code.</extracomment>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy the code of player {number}</source>
        <translation>Code von Spieler {number} kopieren</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Use a Code</source>
        <translation>Code verwenden</translation>
    </message>
    <message>
        <source>Remove player {number}</source>
        <translation>Spieler {number} entfernen</translation>
    </message>
    <message>
        <source>Use a code for player {number}</source>
        <translation>Code für Spieler {number} verwenden</translation>
    </message>
    <message>
        <source>No code is needed.</source>
        <translation>Es wird kein Code gebraucht.</translation>
    </message>
    <message>
        <source>Waiting for player {number}</source>
        <translation>Warten auf Spieler {number}</translation>
    </message>
    <message>
        <source>The code is copied.</source>
        <translation>Der Code ist kopiert.</translation>
    </message>
    <message>
        <source>{name} has joined</source>
        <translation>{name} ist dabei</translation>
    </message>
    <message>
        <source>Ready to play</source>
        <translation>Spielbereit</translation>
    </message>
</context>
</TS>

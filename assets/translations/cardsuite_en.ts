<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="en_US">
<context>
    <name>CheckDialog</name>
    <message numerus="yes">
        <source>Saved %n feedback page(s).</source>
        <translation>
            <numerusform>Saved %n feedback page.</numerusform>
            <numerusform>Saved %n feedback pages.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChoicesBar</name>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n team(s)</source>
        <translation>
            <numerusform>%n team</numerusform>
            <numerusform>%n teams</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Counts</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s)</source>
        <extracomment>Pairs of matching cards, not couples.</extracomment>
        <translation>
            <numerusform>%n pair</numerusform>
            <numerusform>%n pairs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <extracomment>A turn is one player's go, not a round of a class.</extracomment>
        <translation>
            <numerusform>%n turn</numerusform>
            <numerusform>%n turns</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DeckAdder</name>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DeckEditor</name>
    <message numerus="yes">
        <source>Reading %n file(s)…</source>
        <translation>
            <numerusform>Reading %n file…</numerusform>
            <numerusform>Reading %n files…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) cannot be a pair, and will be left out.</source>
        <translation>
            <numerusform>%n row cannot be a pair, and will be left out.</numerusform>
            <numerusform>%n rows cannot be a pair, and will be left out.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message numerus="yes">
        <source>Exporting %n game(s)…</source>
        <translation>
            <numerusform>Exporting %n game…</numerusform>
            <numerusform>Exporting %n games…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %n game(s) to {path}.</source>
        <translation>
            <numerusform>Exported %n game to {path}.</numerusform>
            <numerusform>Exported %n games to {path}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n damaged record(s).</source>
        <extracomment>A record is a saved game, not a best score.</extracomment>
        <translation>
            <numerusform>Left out %n damaged record.</numerusform>
            <numerusform>Left out %n damaged records.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GatheringScreen</name>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n pupil</numerusform>
            <numerusform>%n pupils</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HardestTab</name>
    <message numerus="yes">
        <source>in {missed} of %n game(s)</source>
        <translation>
            <numerusform>in {missed} of %n game</numerusform>
            <numerusform>in {missed} of %n games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ListDialog</name>
    <message numerus="yes">
        <source>Show &amp;only the %n row(s) left out</source>
        <translation>
            <numerusform>Show &amp;only the %n row left out</numerusform>
            <numerusform>Show &amp;only the %n rows left out</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n column(s) not used.</source>
        <translation>
            <numerusform>%n column not used.</numerusform>
            <numerusform>%n columns not used.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Memory</name>
    <message numerus="yes">
        <source>%n in a row!</source>
        <extracomment>One after another, not a row of the board.</extracomment>
        <translation>
            <numerusform>%n in a row!</numerusform>
            <numerusform>%n in a row!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This deck has only %n pair(s), so the board is smaller.</source>
        <translation>
            <numerusform>This deck has only %n pair, so the board is smaller.</numerusform>
            <numerusform>This deck has only %n pairs, so the board is smaller.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left</source>
        <translation>
            <numerusform>%n card left</numerusform>
            <numerusform>%n cards left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All pairs found in %n turn(s)</source>
        <translation>
            <numerusform>All pairs found in %n turn</numerusform>
            <numerusform>All pairs found in %n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The game took %n second(s).</source>
        <translation>
            <numerusform>The game took %n second.</numerusform>
            <numerusform>The game took %n seconds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The game took about %n minute(s).</source>
        <translation>
            <numerusform>The game took about %n minute.</numerusform>
            <numerusform>The game took about %n minutes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The target is %n turn(s): one for each pair.</source>
        <extracomment>The number of turns to aim for.</extracomment>
        <translation>
            <numerusform>The target is %n turn: one for each pair.</numerusform>
            <numerusform>The target is %n turns: one for each pair.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The target is %n turn(s): about what a perfect memory needs.</source>
        <extracomment>The number of turns to aim for.</extracomment>
        <translation>
            <numerusform>The target is %n turn: about what a perfect memory needs.</numerusform>
            <numerusform>The target is %n turns: about what a perfect memory needs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have played on %n day(s).</source>
        <translation>
            <numerusform>You have played on %n day.</numerusform>
            <numerusform>You have played on %n days.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} remembered %n pair(s), and let none slip.</source>
        <translation>
            <numerusform>{name} remembered %n pair, and let none slip.</numerusform>
            <numerusform>{name} remembered %n pairs, and let none slip.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} found %n pair(s). Well played!</source>
        <translation>
            <numerusform>{name} found %n pair. Well played!</numerusform>
            <numerusform>{name} found %n pairs. Well played!</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PodiumScreen</name>
    <message numerus="yes">
        <source>Together you found %n pair(s)</source>
        <translation>
            <numerusform>Together you found %n pair</numerusform>
            <numerusform>Together you found %n pairs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PrintDialog</name>
    <message numerus="yes">
        <source>The cards fill %n sheet(s). Print at actual size, and for backs, turn the paper over its long edge.</source>
        <extracomment>Sheets of paper.</extracomment>
        <translation>
            <numerusform>The cards fill %n sheet. Print at actual size, and for backs, turn the paper over its long edge.</numerusform>
            <numerusform>The cards fill %n sheets. Print at actual size, and for backs, turn the paper over its long edge.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReportView</name>
    <message numerus="yes">
        <source>The smallest failing game that was found has %n card(s).</source>
        <translation>
            <numerusform>The smallest failing game that was found has %n card.</numerusform>
            <numerusform>The smallest failing game that was found has %n cards.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ResultSheet</name>
    <message numerus="yes">
        <source>%n star(s) of 3</source>
        <translation>
            <numerusform>%n star of 3</numerusform>
            <numerusform>%n stars of 3</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Shedding</name>
    <message numerus="yes">
        <source>{player} gives %n card(s)</source>
        <translation>
            <numerusform>{player} gives %n card</numerusform>
            <numerusform>{player} gives %n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{player} takes %n card(s)</source>
        <translation>
            <numerusform>{player} takes %n card</numerusform>
            <numerusform>{player} takes %n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The giver has only %n card(s).</source>
        <translation>
            <numerusform>The giver has only %n card.</numerusform>
            <numerusform>The giver has only %n cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A draw, with %n card(s) in the bin</source>
        <extracomment>A tied game.</extracomment>
        <translation>
            <numerusform>A draw, with %n card in the bin</numerusform>
            <numerusform>A draw, with %n cards in the bin</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{player} wins, with %n card(s) in the bin</source>
        <translation>
            <numerusform>{player} wins, with %n card in the bin</numerusform>
            <numerusform>{player} wins, with %n cards in the bin</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StarGoal</name>
    <message numerus="yes">
        <source>Three stars for %n turn(s) or fewer</source>
        <translation>
            <numerusform>Three stars for %n turn or fewer</numerusform>
            <numerusform>Three stars for %n turns or fewer</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s) of 3</source>
        <translation>
            <numerusform>%n star of 3</numerusform>
            <numerusform>%n stars of 3</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message numerus="yes">
        <source>Solo, in %n turn(s)</source>
        <translation>
            <numerusform>Solo, in %n turn</numerusform>
            <numerusform>Solo, in %n turns</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TicTacToe</name>
    <message numerus="yes">
        <source>%n empty square(s)</source>
        <translation>
            <numerusform>%n empty square</numerusform>
            <numerusform>%n empty squares</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Times</name>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n second</numerusform>
            <numerusform>%n seconds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Turns</name>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n win</numerusform>
            <numerusform>%n wins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n draw(s)</source>
        <extracomment>Draws are tied games, not drawn cards or drawings.</extracomment>
        <translation>
            <numerusform>%n draw</numerusform>
            <numerusform>%n draws</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>UnitPicker</name>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n unit</numerusform>
            <numerusform>%n units</numerusform>
        </translation>
    </message>
</context>
</TS>
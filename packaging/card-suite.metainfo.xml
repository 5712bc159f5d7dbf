<?xml version="1.0" encoding="utf-8"?>
<!-- What a software centre shows. debian.py fills in the release. -->
<component type="desktop-application">
  <id>app.card_suite.CardSuite</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Card Suite</name>
  <summary>Memory and other games for the family</summary>
  <summary xml:lang="ar">لعبة الذاكرة وألعاب أخرى للعائلة</summary>
  <summary xml:lang="de">Memory und weitere Spiele für die Familie</summary>
  <summary xml:lang="es">Memoria y otros juegos para la familia</summary>
  <summary xml:lang="fr">Memory et d’autres jeux pour la famille</summary>
  <summary xml:lang="tr">Hafıza oyunu ve aile için başka oyunlar</summary>
  <description>
    <p>
      Play Memory with friends, alone or against the computer. Use playing cards, drawings and
      sounds, or your own photos and word lists. A friend can join with a phone, and a whole class
      with tablets. There are no accounts.
    </p>
    <p>Card Suite also has Tic-Tac-Toe, and a viewer that explains a shedding card game.</p>
  </description>
  <launchable type="desktop-id">card-suite.desktop</launchable>
  <provides>
    <binary>cardsuite</binary>
    <binary>cardgame</binary>
    <mediatype>application/x-carddeck</mediatype>
    <mediatype>application/x-shedding-game</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="{version}" date="{date}"/>
  </releases>
</component>

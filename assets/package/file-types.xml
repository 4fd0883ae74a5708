<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-reversi-save">
    <comment>Reversi game</comment>
    <comment xml:lang="fr">Partie de Reversi</comment>
    <comment xml:lang="ja">Reversiの棋譜</comment>
    <icon name="reversi"/>
    <glob pattern="*.reversi"/>
    <magic><match type="string" offset="0" value="\x89REVERSI"/></magic>
  </mime-type>
  <!--
    Go has the same extension, and keeps the files that do not say GM[2]. Its claim is repeated here, since an
    extension that is registered in the user's folder hides the system's claims to it.
  -->
  <mime-type type="application/x-go-sgf">
    <glob pattern="*.sgf"/>
    <magic><match type="string" offset="0:3" value="(;"/></magic>
  </mime-type>
  <mime-type type="application/x-reversi-sgf">
    <comment>Othello games (SGF)</comment>
    <sub-class-of type="application/x-go-sgf"/>
    <icon name="reversi"/>
    <glob pattern="*.sgf"/>
    <magic priority="60"><match type="string" offset="2:64" value="GM[2]"/></magic>
  </mime-type>
  <mime-type type="application/x-reversi-ggf">
    <comment>Othello games (GGF)</comment>
    <sub-class-of type="text/plain"/>
    <icon name="reversi"/>
    <glob pattern="*.ggf"/>
  </mime-type>
  <mime-type type="application/x-reversi-wthor">
    <comment>Othello games (WTHOR)</comment>
    <icon name="reversi"/>
    <glob pattern="*.wtb"/>
  </mime-type>
</mime-info>

format: 1
id: one-jace-each-2008
title: When each player has a Jace, both go to their owners' graveyards
rules:
  2008-10: ["212.9c"]
players:
  - name: Alex
    hand: [Jace Beleren]
    battlefield: [3 Island]
  - name: Bianca
    battlefield: [Jace Beleren]
steps:
  - cast: Alex's Jace Beleren
    by: Alex
  - resolve: all
  - expect:
      players:
        Alex: {graveyard: [Alex's Jace Beleren]}
        Bianca: {graveyard: [Bianca's Jace Beleren]}

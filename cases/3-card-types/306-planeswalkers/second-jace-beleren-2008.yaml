format: 1
id: second-jace-beleren-2008
title: A player who casts a second Jace Beleren loses both
rules:
  2008-10: ["212.9c"]
players:
  - name: Alex
    hand: [{card: Jace Beleren, as: new Jace}]
    battlefield: [{card: Jace Beleren, as: old Jace, counters: {loyalty: 1}}, 3 Island]
  - name: Bianca
steps:
  - cast: new Jace
    by: Alex
  - resolve: all
  - expect:
      players:
        Alex: {graveyard: [old Jace, new Jace]}

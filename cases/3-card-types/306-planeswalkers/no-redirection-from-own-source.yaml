format: 1
id: no-redirection-from-own-source
title: A player cannot turn damage from their own spell to their planeswalker
rules:
  2008-10: ["212.9g"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Mountain, Jace Beleren]
  - name: Bianca
steps:
  - cast: Shock
    by: Alex
    targets: [Alex]
  - resolve: all
  - expect:
      players:
        Alex: {life: 18}
      cards:
        Jace Beleren: {counters: {loyalty: 3}}

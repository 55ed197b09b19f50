format: 1
id: burn-at-a-player-with-a-planeswalker-2008
title: Shock's controller may turn its damage from Bianca to one of her planeswalkers as it resolves
rules:
  2008-10: ["212.9g"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Mountain, Sorin Markov]
  - name: Bianca
    battlefield: [Jace Beleren, Garruk Wildspeaker]
steps:
  - cast: Shock
    by: Alex
    targets: [Bianca]
branches:
  - name: redirected
    steps:
      - resolve: all
        choices:
          - {by: Alex, pick: [Jace Beleren], offered: [Jace Beleren, Garruk Wildspeaker]}
      - expect:
          players:
            Bianca: {life: 20}
          cards:
            Jace Beleren: {counters: {loyalty: 1}}
            Garruk Wildspeaker: {counters: {loyalty: 3}}
  - name: declined
    steps:
      - resolve: all
        choices:
          - {by: Alex, pick: []}
      - expect:
          players:
            Bianca: {life: 18}
          cards:
            Jace Beleren: {counters: {loyalty: 3}}

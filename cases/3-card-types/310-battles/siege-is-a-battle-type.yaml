format: 1
id: siege-is-a-battle-type
title: A Siege on the battlefield has the card type battle and the subtype Siege
rules:
  2026-04: ["310.3"]
players:
  - name: Alex
    hand: [Invasion of Innistrad]
    battlefield: [4 Swamp]
  - name: Bianca
steps:
  - {cast: Invasion of Innistrad, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, pick: [Bianca], if_asked: true}
  - expect:
      cards: {Invasion of Innistrad: {zone: battlefield, types: [Battle], subtypes: [Siege]}}

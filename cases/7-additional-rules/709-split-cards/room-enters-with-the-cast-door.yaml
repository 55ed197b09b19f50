format: 1
id: room-enters-with-the-cast-door
title: A Room enters with only the door that was cast unlocked
rules:
  2026-04: ["709.5", "709.5d", "709.5h"]
players:
  - name: Alex
    battlefield: [5 Mountain]
    hand: [Glassworks]
  - name: Bianca
    battlefield: [Hill Giant]
branches:
  - name: Glassworks
    steps:
      - {cast: Glassworks, by: Alex, face: Glassworks}
      - resolve: all
        choices:
          - {by: Alex, pick: [Hill Giant], if_asked: true}
      - expect: {cards: {Hill Giant: {zone: graveyard}}}
      - expect: {cards: {Glassworks: {mana_value: 3}}}
        shows: ["709.5"]
      - advance: end
      - resolve: all
      - expect:
          players: {Bianca: {life: 20}}
  - name: Shattered Yard
    steps:
      - {cast: Glassworks, by: Alex, face: Shattered Yard}
      - resolve: all
      - expect: {cards: {Hill Giant: {zone: battlefield}}}
      - expect: {cards: {Glassworks: {mana_value: 5}}}
        shows: ["709.5"]
      - advance: end
      - resolve: all
      - expect:
          players: {Bianca: {life: 19}}

format: 1
id: redirected-damage-is-the-same-damage
title: Redirected combat damage keeps its source and is still combat damage
rules:
  2008-10: ["419.6c"]
  2026-04: ["614.9"]
notes: >-
  Child of Night is still the source, so its lifelink gains Alex 2 life. Bianca may apply the
  redirection before Fog, but Fog then prevents the damage to the Wall.
players:
  - name: Alex
    hand: [Fog]
    battlefield: [Child of Night, Forest]
  - name: Bianca
    battlefield: [Wall of Stone, {card: Pariah, attached_to: Wall of Stone}]
steps:
  - attack: {Child of Night: Bianca}
    by: Alex
branches:
  - name: lifelink
    steps:
      - advance: end-combat
      - expect:
          players:
            Alex: {life: 22}
            Bianca: {life: 20}
          cards:
            Wall of Stone: {damage: 2}
  - name: fog
    steps:
      - cast: Fog
        by: Alex
      - resolve: all
      - advance: end-combat
        choices:
          - {by: Bianca, first: Pariah, if_asked: true}
      - expect:
          players:
            Bianca: {life: 20}
          cards:
            Wall of Stone: {damage: 0}
            Fog: {zone: graveyard}

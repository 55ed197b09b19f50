format: 1
id: modified-event-triggers
title: Damage that Pariah moves to a creature triggers that creature's ability
rules:
  2008-10: ["419.5", "419.6c"]
  2026-04: ["614.6", "614.9"]
notes: >-
  Alex is never dealt the damage. Dromad Purebred is, so Alex gains 1 life.
players:
  - name: Alex
    battlefield: [Dromad Purebred, {card: Pariah, attached_to: Dromad Purebred}]
  - name: Bianca
    hand: [Lightning Bolt]
    battlefield: [Mountain]
steps:
  - cast: Lightning Bolt
    by: Bianca
    targets: [Alex]
  - resolve: all
  - expect:
      players:
        Alex: {life: 21}
      cards:
        Dromad Purebred: {damage: 3}

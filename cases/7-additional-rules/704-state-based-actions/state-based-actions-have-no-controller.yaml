format: 1
id: state-based-actions-have-no-controller
title: Sacred Ground returns a land that an opponent's spell destroys, and not one that dies of its damage
rules:
  2008-10: ["420.2"]
  2026-04: ["704.2"]
notes: >-
  Shock only deals damage. What puts Dryad Arbor into the graveyard is a state-based action, which is
  nobody's spell or ability.
players:
  - name: Alex
    hand: [Shock, Stone Rain]
    battlefield: [4 Mountain]
  - name: Bianca
    battlefield: [Sacred Ground, Dryad Arbor]
steps:
  - cast: Stone Rain
    by: Alex
    targets: [Dryad Arbor]
  - resolve: top
  - expect:
      game: {stack: [Sacred Ground]}
  - resolve: all
  - cast: Shock
    by: Alex
    targets: [Dryad Arbor]
  - resolve: top
  - expect:
      game: {stack: 0}
      cards:
        Dryad Arbor: {zone: graveyard}

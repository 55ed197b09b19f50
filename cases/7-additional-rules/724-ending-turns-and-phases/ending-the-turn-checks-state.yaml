format: 1
id: ending-the-turn-checks-state
title: What goes to the graveyard as the turn is ended triggers in a cleanup step with priority
rules:
  2026-04: ["724.1f"]
notes: Ultima destroys the Bears, which leaves the Aura with nothing to enchant.
players:
  - name: Alex
    battlefield: [Grizzly Bears, {card: Reach for the Sky, attached_to: Grizzly Bears}, 5 Plains]
    hand: [Ultima]
  - name: Bianca
steps:
  - {cast: Ultima, by: Alex}
  - resolve: top
  - expect:
      game: {turn: Alex, step: cleanup, stack: 1, priority: Alex}
      cards: {Reach for the Sky: {zone: graveyard}}
  - resolve: all
  - expect:
      players: {Alex: {hand: 1}}

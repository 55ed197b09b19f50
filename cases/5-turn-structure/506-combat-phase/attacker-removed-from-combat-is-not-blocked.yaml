format: 1
id: attacker-removed-from-combat-is-not-blocked
title: An attacker that is removed from combat stops being an attacking and a blocked creature
rules:
  2026-04: ["506.4"]
players:
  - name: Alex
    battlefield: [Hill Giant, Reconnaissance]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - {block: {Grizzly Bears: Hill Giant}, by: Bianca}
  - {activate: Reconnaissance, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - expect: {cards: {Hill Giant: {attacking: false, blocked: false}, Grizzly Bears: {blocking: true}}}

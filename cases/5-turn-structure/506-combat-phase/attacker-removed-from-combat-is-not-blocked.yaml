format: 1
id: attacker-removed-from-combat-is-not-blocked
title: An attacker that is removed from combat stops being an attacking and a blocked creature
rules:
  2026-04: ["506.4"]
players:
  - name: Alex
    battlefield: [Gustcloak Sentinel]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {attack: {Gustcloak Sentinel: Bianca}, by: Alex}
  - {block: {Grizzly Bears: Gustcloak Sentinel}, by: Bianca}
  - {resolve: all, choices: [{by: Alex, accept: true}]}
  - expect: {cards: {Gustcloak Sentinel: {attacking: false, blocked: false}, Grizzly Bears: {blocking: true}}}

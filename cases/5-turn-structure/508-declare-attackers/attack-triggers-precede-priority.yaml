format: 1
id: attack-triggers-precede-priority
title: Righteous Cause has triggered once for each attacker when the active player gets priority
rules:
  2026-04: ["508.1m", "508.2b", "508.3a"]
players:
  - name: Alex
    battlefield: [Hill Giant, Grizzly Bears, Gray Ogre]
  - name: Bianca
    battlefield: [Righteous Cause]
steps:
  - attack: {Hill Giant: Bianca, Grizzly Bears: Bianca}
    by: Alex
    choices:
      - {by: Bianca, order: [{ability: Righteous Cause, nth: 1}, {ability: Righteous Cause, nth: 2}], if_asked: true}
  - expect:
      game: {step: attackers, stack: 2, priority: Alex}
  - resolve: all
  - expect:
      players: {Bianca: {life: 22}}

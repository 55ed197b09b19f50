format: 1
id: deathtouch-trampler-owes-nothing-to-a-lethally-damaged-blocker
title: A trampler with deathtouch need assign nothing to an indestructible blocker that already has lethal damage
rules:
  2026-04: ["702.19b", "702.2c"]
players:
  - name: Alex
    battlefield: [War Mammoth, {card: Basilisk Collar, attached_to: War Mammoth}]
  - name: Bianca
    battlefield: [{card: Darksteel Myr, damage: 1}]
steps:
  - {attack: {War Mammoth: Bianca}, by: Alex}
  - {block: {Darksteel Myr: War Mammoth}, by: Bianca}
  - {advance: end-combat, choices: [{by: Alex, assign: {Bianca: 3}}]}
  - expect: {players: {Bianca: {life: 17}}}

format: 1
id: dependency-is-worked-out-again-at-each-step
title: Conspiracy comes to depend on the newer March of the Machines only after Mycosynth Lattice has applied
rules:
  2026-04: ["613.8c"]
notes: "Until Bianca's Lattice has made Alex's permanents artifacts, March changes nothing that Conspiracy applies to. An order fixed at the start would put Conspiracy before March."
players:
  - name: Alex
    hand: [Conspiracy, March of the Machines]
    battlefield: [5 Swamp, 4 Island]
  - name: Bianca
    battlefield: [Mycosynth Lattice]
steps:
  - {cast: Conspiracy, by: Alex, pay: [5 Swamp]}
  - {resolve: all, choices: [{by: Alex, name: Goblin}]}
  - {cast: March of the Machines, by: Alex, pay: [4 Island]}
  - resolve: all
  - expect:
      cards:
        Conspiracy: {types: [Artifact, Creature, Enchantment], subtypes: [Goblin], power: 5, toughness: 5}

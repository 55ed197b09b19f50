format: 1
id: changed-characteristic-is-copiable
title: A Clone of a Copy Artifact that copies Juggernaut is an enchantment as well
rules:
  2026-04: ["707.9", "707.9b"]
examples: ["707.9b-1"]
players:
  - name: Alex
    hand: [Copy Artifact, Clone]
    battlefield: [6 Island]
  - name: Bianca
    battlefield: [Juggernaut]
steps:
  - {cast: Copy Artifact, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Juggernaut], if_asked: true}]}
  - {cast: Clone, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Copy Artifact], if_asked: true}]}
  - expect:
      cards:
        Copy Artifact: {types: [Artifact, Creature, Enchantment]}
        Clone: {types: [Artifact, Creature, Enchantment], power: 5, toughness: 3}

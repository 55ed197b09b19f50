format: 1
name: Mana Vault
mana_cost: "{1}"
types: [Artifact]
text: |-
  This artifact doesn't untap during your untap step.
  At the beginning of your upkeep, you may pay {4}. If you do, untap this artifact.
  At the beginning of your draw step, if this artifact is tapped, it deals 1 damage to you.
  {T}: Add {C}{C}{C}.

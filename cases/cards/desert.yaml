format: 1
name: Desert
types: [Land]
subtypes: [Desert]
text: |-
  {T}: Add {C}.
  {T}: This land deals 1 damage to target attacking creature. Activate only during the end of combat step.

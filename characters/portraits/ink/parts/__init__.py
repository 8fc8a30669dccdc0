"""The drawings that portraits are assembled from.

All are drawn for one standard head that looks a little to the right. x is 0 down the middle of
the face and ±40 at the temples. y runs downward:

    -50 crown    -24 hat brim    -13 brows    0 eyes    20 nose tip    34 mouth    54 chin

The circular crop keeps what lies within about 90 of the origin.
"""

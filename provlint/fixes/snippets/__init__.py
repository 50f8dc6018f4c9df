"""The HCL that suggestions show, for a person to put in."""

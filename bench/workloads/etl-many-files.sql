select * from shipments where l_shipdate >= date '1993-01-01'

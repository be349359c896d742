-- Some columns of each line item. Written by Spark in 500 files.
select l_orderkey, l_linenumber, l_suppkey, l_quantity, l_extendedprice, l_shipdate, l_receiptdate, l_shipmode
from lineitem

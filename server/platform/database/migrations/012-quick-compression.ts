/** PostgreSQL compresses what every move writes, and its default way is slow. One without LZ4 keeps that. */
export const QUICK_COMPRESSION = [
  `do $$ begin
    execute 'alter table sessions alter progress set compression lz4, alter record set compression lz4';
    execute 'alter table entries alter events set compression lz4, alter patches set compression lz4,
      alter answer set compression lz4';
  exception when feature_not_supported or syntax_error then null;
  end $$ -- postgres only`,
];
